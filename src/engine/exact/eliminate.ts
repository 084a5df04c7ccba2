// Takes one name out of a term. Each value leaves a term to work out, and values that leave the same
// term are one case. Of a named pool, only the answers to the rule's questions are gone through.
import type { Distribution } from '../types.ts'
import { askedIn, type Named } from './asking.ts'
import { certain, regroup } from './distribution.ts'
import type { Evaluation } from './evaluate.ts'
import { foldFaceCounts, isCrowded } from './face-counts.ts'
import { COSTS } from './meter.ts'
import { list, narrow } from './narrow.ts'
import { overFaces } from './over-faces.ts'
import { byRemainders } from './remainders.ts'
import { substitute, variableOf, withValues } from './terms/binding.ts'
import { build } from './terms/build.ts'
import { isLet, roleOf, type Term, type TermOf } from './terms/term.ts'
import { usesOf } from './uses.ts'

export type Let = TermOf<'let' | 'let-pool'>
/** A patient step gives way where taking another name first may leave far fewer cases. */
export type Step = (evaluation: Evaluation, name: Let, isPatient: boolean) => Distribution<Term> | undefined

/** So few throws are sooner gone through than merged. */
const FEW_THROWS = 10_000

/** The cases of `body` by all that it asks of the pools, unless it needs more of them than answers. */
function byAnswers(
  evaluation: Evaluation,
  name: Let,
  named: Named,
  body: Term,
  isPatient: boolean,
): Distribution<Term> | undefined {
  const { meter, terms, asking } = evaluation
  const variables = [...named.keys()].reduce((all, variable) => all | variable)
  let uses = usesOf(meter, body, variables)
  const rewrite = (next: Term): void => {
    if (next !== body) uses = usesOf(meter, (body = next), variables)
  }
  const spread = new Map(
    [...uses.eaches].map((each) => [each, overFaces(terms, each, asking.facesOf(named, each.parts[0]!))]),
  )
  if (spread.size > 0) rewrite(substitute(terms, body, spread))
  if (uses.views.size > 0) return undefined
  rewrite(foldFaceCounts(terms, body, uses.asks, variables))
  const asks = [...uses.asks]
  if (isCrowded(asks)) {
    if (isPatient) return undefined
    if (asking.countThrows(name.parts[0]!) > FEW_THROWS)
      return byRemainders(evaluation, named, body, asks, name.span)
    if (spread.size > 0) return undefined
  }
  return regroup(meter, asking.all(named, asks.map(askedIn), name.span), withValues(terms, body, asks))
}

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
  return byAnswers(evaluation, name, named, body, isPatient)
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
