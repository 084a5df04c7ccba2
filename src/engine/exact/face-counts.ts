// A sum, or the best, of things that each depend on how many dice show one face. As a question for each
// face it would take every throw apart; as one question it is a running value in the walk.
import { COSTS } from './meter.ts'
import type { Question } from './pools/questions.ts'
import { substitute } from './terms/binding.ts'
import { build } from './terms/build.ts'
import {
  boundIn,
  headOf,
  isArithmetic,
  numberIn,
  type Term,
  type TermOf,
  type Terms,
  type Variables,
} from './terms/term.ts'

/** Fewer questions than this are quick as they are. */
const FEWEST = 3

const JOINS = {
  sum: { start: 0, join: (a: number, b: number) => a + b },
  max: { start: -Number.MAX_SAFE_INTEGER, join: Math.max },
  min: { start: Number.MAX_SAFE_INTEGER, join: Math.min },
}

interface Part {
  term: Term
  count: TermOf<'ask'>
}

export const isFaceCount = (term: Term): term is TermOf<'ask'> =>
  term.kind === 'ask' && term.detail.face !== undefined

/** With this many counts of faces asked side by side, nearly every throw is a case of its own. */
const CROWD = 5

export const isCrowded = (asks: readonly Term[]): boolean => asks.filter(isFaceCount).length >= CROWD

const SAFE_KINDS = ['number', 'fixed', 'union', 'only', 'ask', 'asking']

/** Whether a term is a constant, and no error, once its parts are constants. */
function foldsSafely(term: Term): boolean {
  const [first, second] = term.parts as [Term, Term]
  if (term.kind === 'product') return term.detail === '*' || (second.kind === 'number' && second.detail !== 0)
  if (term.kind === 'repeat') return first.kind === 'number' || isFaceCount(first)
  return isArithmetic(term) || SAFE_KINDS.includes(term.kind)
}

function runningValue(terms: Terms, kind: keyof typeof JOINS, parts: readonly Part[]): Question {
  const { start, join } = JOINS[kind]
  const byFace = new Map<number, { parts: Part[]; values: number[] }>()
  for (const part of parts) {
    const face = part.count.detail.face!
    if (!byFace.has(face)) byFace.set(face, { parts: [], values: [] })
    byFace.get(face)!.parts.push(part)
  }
  const valueOf = ({ term, count }: Part, dice: number): number => {
    const value = substitute(terms, term, new Map([[count, terms.number(dice)]]))
    if (value.kind === 'fail') throw value.detail
    return numberIn(value)
  }
  return terms.question({
    key: `${kind} ${parts.map(({ term }) => term.id)}`,
    cost: 1,
    start,
    faces: [...byFace.keys()],
    read(memory, face, dice) {
      const own = byFace.get(face)
      if (!own) return memory
      return join(
        memory,
        (own.values[dice] ??= own.parts.reduce((all, part) => join(all, valueOf(part, dice)), start)),
      )
    },
  })
}

export function foldFaceCounts(terms: Terms, body: Term, asks: ReadonlySet<Term>, pools: Variables): Term {
  const counts = new Set([...asks].filter(isFaceCount))
  if (counts.size < FEWEST) return body

  /** The one count that a term is a function of, where it is that and cannot fail. */
  function partOf(term: Term): Part[] {
    const found = new Set<TermOf<'ask'>>()
    for (const waiting = [term]; waiting.length > 0 && found.size < 2;) {
      const inner = waiting.pop()!
      terms.meter.spend(COSTS.visit)
      if (isFaceCount(inner) && counts.has(inner)) found.add(inner)
      else if (!foldsSafely(inner)) return []
      else waiting.push(...inner.parts)
    }
    const [count] = found
    const isFunction = found.size === 1 && !term.random && term.free === count!.free
    return isFunction ? [{ term, count: count! }] : []
  }

  const done = new Map<Term, Term>()
  function fold(term: Term): Term {
    if (!(term.free & pools) || term.kind === 'ask') return term
    if (done.has(term)) return done.get(term)!
    let parts = term.parts.map((part, index) => (boundIn(term, index) & pools ? part : fold(part)))
    if (term.kind === 'sum' || term.kind === 'max' || term.kind === 'min') {
      const all = parts.flatMap(partOf)
      const pool = all[0]?.count.parts[0]
      const alike = all.filter(({ count }) => count.parts[0] === pool)
      if (alike.length >= FEWEST) {
        const taken = new Set(alike.map((part) => part.term))
        const ask = terms.term(headOf('ask', term.span, runningValue(terms, term.kind, alike)), [pool!])
        parts = [...parts.filter((part) => !taken.has(part)), ask]
      }
    }
    done.set(term, build(terms, term, parts))
    return done.get(term)!
  }
  return fold(body)
}
