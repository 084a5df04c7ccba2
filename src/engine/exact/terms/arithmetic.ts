// Simplifies arithmetic: constants are folded, and the order of writing is forgotten.
import { applyProduct, checked, holds } from '../../plan/arithmetic.ts'
import { totalOf } from '../../plan/pools.ts'
import { COSTS } from '../meter.ts'
import { weightedSum, type Question } from '../pools/questions.ts'
import { build } from './build.ts'
import { headOf, numberIn, type Head, type Term, type Terms } from './term.ts'

/** Longer lists stay nested, so that a definition which doubles another does not double its term. */
const MOST_FLATTENED = 32

export const byId = (a: Term, b: Term): number => a.id - b.id

export function flattened(kind: Term['kind'], parts: readonly Term[]): Term[] {
  const flat: Term[] = []
  for (const part of parts)
    if (part.kind === kind && part.parts.length <= MOST_FLATTENED) flat.push(...part.parts)
    else flat.push(part)
  return flat
}

export function apply(head: Head, values: readonly number[]): number {
  const first = values[0]!
  switch (head.kind) {
    case 'negate':
      return 0 - first
    case 'abs':
      return Math.abs(first)
    case 'max':
    case 'min':
      return values.reduce((best, value) => Math[head.kind](best, value))
    case 'product':
      return applyProduct(head.detail, first, values[1]!, head.span)
    case 'compare':
      return +holds(head.detail, first, values[1]!)
    default:
      return totalOf(values, head.span)
  }
}

/** Sums and counts of one named pool become one question, with one score for each die. */
function mergeScores(terms: Terms, parts: readonly Term[]): Term[] {
  const byPool = new Map<Term, { part: Term; question: Question; sign: number }[]>()
  const merged = parts.filter((part) => {
    const ask = part.kind === 'negate' ? part.parts[0]! : part
    if (ask.kind !== 'ask' || ask.random || !ask.detail.score) return true
    const pool = ask.parts[0]!
    if (!byPool.has(pool)) byPool.set(pool, [])
    byPool.get(pool)!.push({ part, question: ask.detail, sign: ask === part ? 1 : -1 })
    return false
  })
  for (const [pool, asked] of byPool) {
    const { part } = asked[0]!
    const alone = asked.length === 1 || asked.some(({ question }) => question.cost > MOST_FLATTENED)
    if (alone) merged.push(...asked.map((each) => each.part))
    else merged.push(terms.term(headOf('ask', part.span, terms.question(weightedSum(asked))), [pool]))
  }
  return merged
}

const OPPOSITE = {
  'keep highest': 'drop highest',
  'keep lowest': 'drop lowest',
  'drop highest': 'keep highest',
  'drop lowest': 'keep lowest',
} as const

/** A named pool less what a keep takes of it is the rest of that pool: one question in place of two. */
function mergeRests(terms: Terms, parts: readonly Term[]): Term[] {
  const merged = [...parts]
  for (const part of parts) {
    const ask = part.kind === 'negate' ? part.parts[0]! : undefined
    const kept = ask?.kind === 'ask' && !ask.random && ask.detail.score ? ask.parts[0]! : undefined
    if (kept?.kind !== 'keep') continue
    terms.meter.spend(COSTS.visit * merged.length)
    const whole = merged.findIndex(
      (other) => other.detail === ask!.detail && other.parts[0] === kept.parts[0],
    )
    if (whole < 0) continue
    merged[whole] = terms.term(ask!, [
      terms.term(headOf('keep', kept.span, OPPOSITE[kept.detail]), kept.parts),
    ])
    merged.splice(merged.indexOf(part), 1)
  }
  return merged
}

function buildList(terms: Terms, head: Head, parts: readonly Term[]): Term {
  const constants: number[] = []
  let rest: Term[] = []
  let asks = 0
  for (const part of flattened(head.kind, parts)) {
    if (part.kind === 'number') constants.push(part.detail)
    else rest.push(part)
    if (part.kind === 'ask' || part.kind === 'negate') asks++
  }
  if (head.kind === 'sum' && asks > 1) rest = mergeScores(terms, mergeRests(terms, rest))
  rest.sort(byId)
  // Last, where `againstExtreme` looks for it.
  const constant = constants.length > 0 ? apply(head, constants) : undefined
  if (constant !== undefined && (constant !== 0 || head.kind !== 'sum'))
    rest.push(terms.number(checked(constant, head.span)))
  return rest.length === 1 ? rest[0]! : terms.term(head, rest)
}

/** `max(x, 9) >= 8` holds whatever x is, and `max(x, 7) >= 8` is `x >= 8`. */
function againstExtreme(
  terms: Terms,
  head: Head & { kind: 'compare' },
  extreme: Term,
  bound: Term,
): Term | undefined {
  const known = extreme.parts.at(-1)
  if ((extreme.kind !== 'max' && extreme.kind !== 'min') || known?.kind !== 'number') return undefined
  const lead = (known.detail - numberIn(bound)) * (extreme.kind === 'max' ? 1 : -1)
  const holdsNow = holds(head.detail, known.detail, numberIn(bound))
  const holdsBeyond = holds(head.detail, extreme.kind === 'max' ? 1 : -1, 0)
  if (lead >= 0 && holdsNow === holdsBeyond)
    return extreme.random || extreme.risky ? undefined : terms.number(+holdsNow)
  const irrelevant = lead < 0 || holdsNow === holds(head.detail, extreme.kind === 'max' ? -1 : 1, 0)
  if (!irrelevant || (lead === 0 && /^!?=$/.test(head.detail))) return undefined
  return build(terms, head, [build(terms, extreme, extreme.parts.slice(0, -1)), bound])
}

export function buildArithmetic(terms: Terms, head: Head, parts: readonly Term[]): Term | undefined {
  terms.meter.spend(COSTS.visit * parts.length)
  if (parts.every(({ kind }) => kind === 'number')) return terms.number(apply(head, parts.map(numberIn)))
  terms.meter.spend(COSTS.build)
  if (head.kind === 'sum' || head.kind === 'max' || head.kind === 'min') return buildList(terms, head, parts)
  if (head.kind === 'compare' && parts[1]!.kind === 'number')
    return againstExtreme(terms, head, parts[0]!, parts[1]!)
  return undefined
}
