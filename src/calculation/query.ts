import { readInputs } from './inputs.ts'

export type QueryEntry = readonly [name: string, value: string | number | undefined]

/** Writes a space as %20 and a plus as %2B, so that neither can be taken for the other. */
export function writeQuery(entries: Iterable<QueryEntry>): string {
  const escape = (text: string | number): string =>
    new URLSearchParams({ '': String(text) }).toString().slice(1).replaceAll('+', '%20')
  const pairs = [...entries].flatMap(([name, value]) =>
    value === undefined ? [] : [`${escape(name)}=${escape(value)}`],
  )
  return pairs.length ? `?${pairs.join('&')}` : ''
}

/** In a link typed by hand, `?r=2d6+3`, the plus means plus; in one made by a form it means a space. */
export function readNotations(search: string, name: string): string[] {
  const withPluses = new URLSearchParams(search.replaceAll('+', '%2B')).getAll(name)
  return new URLSearchParams(search).getAll(name).map((spaced, index) => {
    const literal = withPluses[index]!
    return spaced !== literal && !readInputs(spaced) && readInputs(literal) ? literal : spaced
  })
}
