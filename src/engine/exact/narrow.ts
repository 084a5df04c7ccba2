// What to do with a named pool whose questions cannot all be answered at once: find out some of it, or all.
import type { Distribution } from '../types.ts'
import { askedIn } from './asking.ts'
import { addTo, mixture, regroup, type Tally } from './distribution.ts'
import type { Let, Step } from './eliminate.ts'
import type { Evaluation } from './evaluate.ts'
import { foldFaceCounts, isFaceCount } from './face-counts.ts'
import { withValues } from './terms/binding.ts'
import { build } from './terms/build.ts'
import { headOf, type Term } from './terms/term.ts'
import { usesOf } from './uses.ts'

/** Goes through every throw of a pool. */
export function list(evaluation: Evaluation, name: Let): Distribution<Term> {
  const { meter, terms, asking } = evaluation
  const [value, body] = name.parts as [Term, Term]
  const throws = mixture(meter, evaluation.poolsOf(value), (pool) => asking.everyThrow(pool))
  return regroup(meter, throws, (dice) => build(terms, name, [dice, body]))
}

/**
 * Answers some questions, and keeps the pool with what is then known of it. A patient step takes only those
 * that others wait for, as `highest(p)` in `count(p, highest(p))`, or that keep counts of faces from folding.
 */
export const narrow: Step = (evaluation, name, isPatient) => {
  const { meter, terms, asking } = evaluation
  const [value, body] = name.parts as [Term, Term]
  const uses = usesOf(meter, body, name.detail)
  const isToFold = isPatient && uses.views.size === 0
  const asks = [...uses.asks].filter((ask) =>
    isToFold ? !isFaceCount(ask) : !isPatient || uses.awaited.has(ask),
  )
  if (asks.length === 0) return undefined
  const odds = asking.all(new Map([[name.detail, value]]), asks.map(askedIn), name.span)
  const rest = withValues(terms, body, asks)
  const rests = new Map(odds.outcomes.map((answers) => [answers, rest(answers)]))
  const distinct = [...new Set(rests.values())]
  if (isToFold && foldFaceCounts(terms, distinct.at(-1)!, uses.asks, name.detail) === distinct.at(-1))
    return undefined
  // Each term that is left may need a walk that finds all the answers again.
  if (asking.countThrows(value) <= distinct.length * rests.size) return list(evaluation, name)

  const nextUses = new Map(
    distinct.map((left) => {
      const next = usesOf(meter, left, name.detail)
      return [left, [...next.asks, ...next.views].map(({ id }) => id).join()]
    }),
  )
  const leadingTo: Tally<string> = new Map()
  for (const left of rests.values()) addTo(leadingTo, nextUses.get(left)!, 1n)
  return regroup(meter, odds, (answers) => {
    const left = rests.get(answers)!
    const isAlone = leadingTo.get(nextUses.get(left)!) === 1n
    const knowledge = headOf('known', value.span, { variable: name.detail, asks, answers, isAlone })
    return build(terms, name, [terms.term(knowledge, [value]), left])
  })
}
