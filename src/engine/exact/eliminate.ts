// Takes one name out of a term. Each value leaves a term to work out, and values that leave the same
// term are one case. Of a named pool, only the answers to the rule's questions are gone through.
import type { Distribution } from '../types.ts'
import { askedIn } from './asking.ts'
import { addTo, certain, mixture, regroup, type Tally } from './distribution.ts'
import type { Evaluation } from './evaluate.ts'
import { foldFaceCounts, isCrowded, isFaceCount, overFaces } from './face-counts.ts'
import { COSTS } from './meter.ts'
import { byRemainders } from './remainders.ts'
import { substitute, variableOf, withValues } from './terms/binding.ts'
import { build } from './terms/build.ts'
import { headOf, isLet, roleOf, type Term, type TermOf } from './terms/term.ts'
import { usesOf, type Uses } from './uses.ts'

export type Let = TermOf<'let' | 'let-pool'>
/** A patient step gives way where taking another name first may leave far fewer cases. */
type Step = (evaluation: Evaluation, name: Let, isPatient: boolean) => Distribution<Term> | undefined

/** So few throws are sooner gone through than merged. */
const FEW_THROWS = 10_000

/** Removes a number, or pools of which every question can be answered now. */
const finish: Step = (evaluation, name, isPatient) => {
  const { meter, terms, asking } = evaluation
  const [value, scope] = name.parts as [Term, Term]
  if (!(scope.free & name.detail)) {
    // Only its errors matter, and those of a pool show without asking it anything.
    const pool = name.kind === 'let-pool' ? value : value.kind === 'ask' && value.parts[0]
    if (pool) for (const ready of evaluation.poolsOf(pool).outcomes) asking.viewsOf(ready)
    else evaluation.oddsOf(value)
    return certain(scope)
  }
  if (name.kind === 'let') {
    const rest = withValues(terms, scope, [variableOf(terms, name)])
    return regroup(meter, evaluation.oddsOf(value), (number) => rest([number]))
  }
  const pools = evaluation.poolsOf(value)
  if (!evaluation.isReady(value)) return regroup(meter, pools, (pool) => build(terms, name, [pool, scope]))

  const named = new Map([[name.detail, value]])
  let body = scope
  while (
    body.kind === 'let-pool' &&
    body.parts[1]!.entangled & body.detail &&
    !named.has(body.detail) &&
    evaluation.isReady(body.parts[0]!)
  ) {
    named.set(body.detail, body.parts[0]!)
    body = body.parts[1]!
  }
  const variables = [...named.keys()].reduce((all, variable) => all | variable)
  let uses = usesOf(meter, body, variables)
  const rewrite = (next: Term): void => {
    if (next !== body) uses = usesOf(meter, (body = next), variables)
  }
  const loops = [...uses.loops]
  const spread = (loop: Term): [Term, Term] => [
    loop,
    overFaces(terms, loop, asking.facesOf(named, loop.parts[0]!)),
  ]
  if (loops.length > 0) rewrite(substitute(terms, body, new Map(loops.map(spread))))
  if (uses.views.size > 0) return undefined
  rewrite(foldFaceCounts(terms, body, uses.asks, variables))
  const asks = [...uses.asks]
  if (isCrowded(asks)) {
    if (isPatient) return undefined
    if (asking.countThrows(value) > FEW_THROWS) return byRemainders(evaluation, named, body, asks, name.span)
    if (loops.length > 0) return undefined
  }
  return regroup(meter, asking.all(named, asks.map(askedIn), name.span), withValues(terms, body, asks))
}

/** Goes through every throw of a pool. */
function list(evaluation: Evaluation, name: Let): Distribution<Term> {
  const { meter, terms, asking } = evaluation
  const [value, body] = name.parts as [Term, Term]
  const throws = mixture(meter, evaluation.poolsOf(value), (pool) => asking.everyThrow(pool))
  return regroup(meter, throws, (dice) => build(terms, name, [dice, body]))
}

/** The questions that others wait for, as `highest(p)` in `count(p, highest(p))`, or that keep counts from folding. */
function blockingIn({ asks, awaited, views }: Uses): Term[] {
  return views.size > 0 ? [...awaited] : [...asks].filter((ask) => !isFaceCount(ask))
}

/** Answers some questions, and keeps the pool with what is then known of it. */
const narrow: Step = (evaluation, name, isPatient) => {
  const { meter, terms, asking } = evaluation
  const [value, body] = name.parts as [Term, Term]
  const uses = usesOf(meter, body, name.detail)
  const asks = isPatient ? blockingIn(uses) : [...uses.asks]
  if (asks.length === 0) return undefined
  const odds = asking.all(new Map([[name.detail, value]]), asks.map(askedIn), name.span)
  const rest = withValues(terms, body, asks)
  const rests = new Map(odds.outcomes.map((answers) => [answers, rest(answers)]))
  if (uses.views.size === 0) {
    const last = [...rests.values()].at(-1)!
    if (foldFaceCounts(terms, last, uses.asks, name.detail) === last) return undefined
  }
  // Each term that is left may need a walk that finds all the answers again.
  if (asking.countThrows(value) <= new Set(rests.values()).size * rests.size) return list(evaluation, name)
  const nextUses = new Map<Term, string>()
  const leadingTo: Tally<string> = new Map()
  for (const left of rests.values()) {
    if (!nextUses.has(left)) {
      const next = usesOf(meter, left, name.detail)
      nextUses.set(left, [...next.asks, ...next.views].map(({ id }) => id).join())
    }
    addTo(leadingTo, nextUses.get(left)!, 1n)
  }
  return regroup(meter, odds, (answers) => {
    const left = rests.get(answers)!
    const isAlone = leadingTo.get(nextUses.get(left)!) === 1n
    const knowledge = headOf('known', value.span, { variable: name.detail, asks, answers, isAlone })
    return build(terms, name, [terms.term(knowledge, [value]), left])
  })
}

/** Takes a step at the first name that allows it, among those that are rolled at most once and wait for no other. */
function stepWithin(
  evaluation: Evaluation,
  term: Term,
  step: (name: Let) => Distribution<Term> | undefined,
  isCertain: boolean,
): Distribution<Term> | undefined {
  const { meter, terms } = evaluation
  if (!term.bound) return undefined
  meter.spend(COSTS.build + COSTS.visit * term.parts.length)
  const value = term.parts[0]!
  const own = isLet(term) && !value.free && (isCertain || !value.risky) ? step(term) : undefined
  if (own) return own
  for (const [index, part] of term.parts.entries()) {
    const role = roleOf(term, index)
    if (!part.free || role === 'repeatedly') continue
    const cases = stepWithin(evaluation, part, step, isCertain && role !== 'maybe')
    if (cases) return regroup(meter, cases, (rest) => build(terms, term, term.parts.with(index, rest)))
  }
  return undefined
}

export function eliminate(evaluation: Evaluation, name: Let): Distribution<Term> {
  for (const isPatient of [true, false])
    for (const step of [finish, narrow]) {
      const cases = stepWithin(evaluation, name, (inner) => step(evaluation, inner, isPatient), true)
      if (cases) return cases
    }
  return list(evaluation, name)
}
