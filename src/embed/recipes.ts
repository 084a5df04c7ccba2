// Which snippets work on which host. The builder offers them, and the tests on real hosts publish them.
import type { Language } from '../i18n/language.ts'
import { toMarkdown } from './markdown.ts'
import type { Calculation } from '../calculation/calculation.ts'
import * as snippets from './snippets.ts'
import { toBbcode, toHtml, toWikitext } from './table-markup.ts'
import type { Table } from './table.ts'

export interface Ingredients {
  calculation: Calculation
  addresses: snippets.Addresses
  picture: snippets.Picture | undefined
  /** The odds page or game page that shows just this. */
  ownPage: string | undefined
  /** As it was measured. */
  frameHeight: number | undefined
  table: Table | undefined
  language: Language
}

export interface Recipe {
  /** What a reader sees. */
  shows: 'widget' | 'frame' | 'image' | 'table'
  /** What goes into the page; nothing where an ingredient is missing. */
  paste: (from: Ingredients) => string | undefined
  /** The code ends with the script's tag, which a page needs only once. */
  hasScript?: true
  /** What the site's owner adds once. */
  setUp?: (addresses: snippets.Addresses) => string
}

type WriteTag = (calculation: Calculation, addresses: snippets.Addresses) => string

const widget = (write: WriteTag): Recipe => ({
  shows: 'widget',
  paste: ({ calculation, addresses }) => write(calculation, addresses),
})
const withScript = (write: WriteTag): Recipe => ({
  // Within a sentence, a line break would be a space before the full stop.
  ...widget((calculation, addresses) =>
    [write(calculation, addresses), snippets.scriptTag(addresses)].join(
      calculation.view === 'inline' ? '' : '\n',
    ),
  ),
  hasScript: true,
})
const image = (write: (picture: snippets.Picture) => string): Recipe => ({
  shows: 'image',
  paste: ({ picture }) => picture && write(picture),
})
const table = (write: (table: Table, language: Language) => string): Recipe => ({
  shows: 'table',
  paste: (from) => from.table && write(from.table, from.language),
})

function loader({ script, integrity }: snippets.Addresses): string {
  const checked = integrity ? `, integrity: '${integrity}', crossOrigin: 'anonymous'` : ''
  return `document.head.append(Object.assign(document.createElement('script'), { src: '${script}'${checked} }));`
}

const ALL_RECIPES = {
  element: withScript(snippets.elementTag),
  script: widget(snippets.oneTag),
  marker: withScript(snippets.markerTag),
  wiki: { ...widget(snippets.wikiMarker), setUp: loader },
  publish: { ...widget(snippets.markerTag), setUp: loader },
  shortcode: {
    ...widget(
      (calculation, addresses) =>
        `{{< kostka >}}${snippets.markerTag(calculation, addresses)}{{< /kostka >}}`,
    ),
    setUp: (addresses) => `{{ .Inner }}${snippets.scriptTag(addresses)}`,
  },
  frame: {
    shows: 'frame',
    paste: ({ calculation, addresses, frameHeight }) =>
      frameHeight === undefined ? undefined : snippets.frameTag(calculation, addresses.frame, frameHeight),
  },
  frameLink: { shows: 'frame', paste: ({ addresses }) => addresses.frame },
  pageLink: { shows: 'frame', paste: ({ ownPage }) => ownPage },
  image: image(snippets.imageTag),
  markdownImage: image(snippets.markdownImage),
  bbcodeImage: image(snippets.bbcodeImage),
  wikiImage: image(snippets.wikiImage),
  html: table(toHtml),
  markdown: table(toMarkdown),
  wikitext: table(toWikitext),
  bbcode: table(toBbcode),
} satisfies Record<string, Recipe>

export type RecipeName = keyof typeof ALL_RECIPES
export const RECIPES: Record<RecipeName, Recipe> = ALL_RECIPES

/** Each host's recipes, the best first. */
export const HOSTS = {
  html: ['element', 'script', 'marker', 'frame', 'image', 'html'],
  wordpress: ['element', 'frame', 'pageLink', 'image', 'html'],
  mediawiki: ['wiki', 'wikitext', 'wikiImage'],
  ghost: ['element', 'frame', 'image', 'html'],
  blogger: ['marker', 'frame', 'image', 'html'],
  notion: ['frameLink', 'markdown'],
  fandom: ['wikitext', 'wikiImage'],
  obsidian: ['frame', 'publish', 'markdownImage', 'markdown'],
  hugo: ['shortcode', 'markdownImage', 'markdown'],
  jekyll: ['marker', 'frame', 'markdownImage', 'markdown'],
  forum: ['bbcode', 'bbcodeImage', 'markdown', 'markdownImage'],
} as const satisfies Record<string, readonly RecipeName[]>

export type Host = keyof typeof HOSTS
