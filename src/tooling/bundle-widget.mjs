// Bundles the widget. Plain JavaScript, because `prepare` runs it on Node 20.
import { resolve } from 'node:path'
import { bundle as bundleCss } from 'lightningcss'
import { rolldown } from 'rolldown'
import { gatherLicences, writeLicences } from './licences.mjs'

/** Makes a browser read the script as UTF-8, whatever its server or the host page says. */
const BYTE_ORDER_MARK = '\ufeff'

/** Has Chromium compile the script while it downloads, and not on the page's thread as it first draws. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad\n'

/** @type {import('rolldown').Plugin} */
const inlineStyles = {
  name: 'kostka:inline-styles',
  resolveId(source, importer = '') {
    return source.endsWith('?inline') ? resolve(importer, '..', source) : null
  },
  load(id) {
    if (!id.endsWith('?inline')) return null
    const { code } = bundleCss({ filename: id.replace('?inline', ''), minify: true })
    return { code: `export default ${JSON.stringify(code.toString())}`, moduleType: 'js' }
  },
}

/** One classic script, in a named function so that it can start itself as a worker. @param {string} input */
async function bundleScript(input) {
  const notices = new Map()
  const build = await rolldown({
    input,
    tsconfig: false,
    plugins: [inlineStyles, gatherLicences(notices)],
    transform: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  })
  const { output } = await build.generate({ format: 'esm', minify: true, comments: false })
  await build.close()
  return `${BYTE_ORDER_MARK}${COMPILE_HINT}(function kostkaScript(isOwnWorker){'use strict';${output[0].code}})()\n/*! Bundled libraries\n\n${writeLicences(notices)}*/\n`
}

export const bundleWidget = () => bundleScript('widget/index.ts')

/** The widget with the AnyDice interpreter. */
export const bundleProgramWidget = () => bundleScript('widget/anydice.ts')

/** The script of the frame's page: the widget, and what talks to the parent. */
export const bundleFrame = () => bundleScript('widget/frame.ts')
