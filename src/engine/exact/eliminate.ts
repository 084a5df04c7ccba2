// Takes one name out of a term. Each value leaves a term to work out, and values that leave the same
// term are one case. Of a named pool, only the answers to the rule's questions are gone through.
import type { Distribution } from '../types.ts'
import { askedIn } from './asking.ts'
import { certain, mixture, regroup } from './distribution.ts'
import type { Evaluation } from './evaluate.ts'
import { foldFaceCounts } from './face-counts.ts'
import { COSTS, type Meter } from './meter.ts'
import { substitute, variableOf } from './terms/binding.ts'
import { build, failure } from './terms/build.ts'
import { formulaOf } from './terms/formula.ts'
import {
  boundIn,
  headOf,
  isConstant,
  isLet,
  isView,
  roleOf,
  type Term,
  type TermOf,
  type Terms,
  type Variables,
} from './terms/term.ts'

export type Let = TermOf<'let' | 'let-pool'>
type Step = (evaluation: Evaluation, name: Let) => Distribution<Term> | undefined

interface Uses {
  /** The questions that can be answered now. */
  asks: Set<Term>
  /** Those of them that another name waits for. */
  awaited: Set<Term>
  /** The pools are used in no other way. */
  complete: boolean
}

/** Whether a pool is made of named and fixed pools alone, with all of its settings known. */
function isReadyView(meter: Meter, pool: Term, variables: Variables): boolean {
  meter.spend(COSTS.visit)
  if (pool.kind === 'pool-variable') return (pool.detail & variables) !== 0n
  if (!isView(pool)) return isConstant(pool)
  return pool.parts.every((part, index) =>
    roleOf(pool, index) === 'setting' ? isConstant(part) : isReadyView(meter, part, variables),
  )
}

function usesOf(meter: Meter, body: Term, pools: Variables): Uses {
  const uses: Uses = { asks: new Set(), awaited: new Set(), complete: true }
  const seen = new Set<string>()
  function visit(term: Term, variables: Variables, awaited: boolean): void {
    if (!(term.free & variables)) return
    const key = `${term.id} ${awaited} ${variables === pools ? '' : variables}`
    if (seen.has(key)) return
    seen.add(key)
    meter.spend(COSTS.table + COSTS.visit * term.parts.length)
    if (term.kind === 'pool-variable') uses.complete = false
    else if (term.kind === 'ask' && isReadyView(meter, term.parts[0]!, variables)) {
      uses.asks.add(term)
      if (awaited) uses.awaited.add(term)
    } else
      term.parts.forEach((part, index) =>
        visit(part, variables & ~boundIn(term, index), awaited || (term.kind === 'let' && index === 0)),
      )
  }
  visit(body, pools, false)
  return uses
}

/** What is left of `body` once the `unknowns` have values. */
function withValues(
  terms: Terms,
  body: Term,
  unknowns: readonly Term[],
): (values: readonly number[]) => Term {
  const formula = formulaOf(terms.meter, body, unknowns)
  if (formula)
    return (values) => {
      try {
        return terms.number(formula(values))
      } catch (error) {
        return failure(terms, error)
      }
    }
  return (values) => {
    const replacements = new Map<Term, Term>()
    unknowns.forEach((unknown, index) => replacements.set(unknown, terms.number(values[index]!)))
    return substitute(terms, body, replacements)
  }
}

/** Removes a number, or pools of which every question can be answered now. */
const finish: Step = (evaluation, name) => {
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
  const uses = usesOf(meter, body, variables)
  if (!uses.complete) return undefined
  const folded = foldFaceCounts(terms, body, uses.asks, variables)
  const asks = [...(folded === body ? uses : usesOf(meter, folded, variables)).asks]
  return regroup(meter, asking.all(named, asks.map(askedIn), name.span), withValues(terms, folded, asks))
}

/** Goes through every throw of a pool. */
function list(evaluation: Evaluation, name: Let): Distribution<Term> {
  const { meter, terms, asking } = evaluation
  const [value, body] = name.parts as [Term, Term]
  const throws = mixture(meter, evaluation.poolsOf(value), (pool) => asking.everyThrow(pool))
  return regroup(meter, throws, (dice) => build(terms, name, [dice, body]))
}

/** Answers the questions that others wait for, as `highest(p)` in `count(p, highest(p))`, and keeps the pool. */
const narrow: Step = (evaluation, name) => {
  const { meter, terms, asking } = evaluation
  const [value, body] = name.parts as [Term, Term]
  const asks = [...usesOf(meter, body, name.detail).awaited]
  if (asks.length === 0) return undefined
  const odds = asking.all(new Map([[name.detail, value]]), asks.map(askedIn), name.span)
  const rest = withValues(terms, body, asks)
  const rests = new Map(odds.outcomes.map((answers) => [answers, rest(answers)]))
  // Each term that is left may need a walk that finds all the answers again.
  if (asking.countThrows(value) <= new Set(rests.values()).size * rests.size) return list(evaluation, name)
  return regroup(meter, odds, (answers) => {
    const known = terms.term(headOf('known', value.span, { variable: name.detail, asks, answers }), [value])
    return build(terms, name, [known, rests.get(answers)!])
  })
}

/** Takes a step at the first name that allows it, among those that are rolled at most once and wait for no other. */
function stepWithin(
  evaluation: Evaluation,
  term: Term,
  step: Step,
  isCertain: boolean,
): Distribution<Term> | undefined {
  const { meter, terms } = evaluation
  if (!term.bound) return undefined
  meter.spend(COSTS.build + COSTS.visit * term.parts.length)
  const value = term.parts[0]!
  const own = isLet(term) && !value.free && (isCertain || !value.risky) ? step(evaluation, term) : undefined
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
  return (
    stepWithin(evaluation, name, finish, true) ??
    stepWithin(evaluation, name, narrow, true) ??
    list(evaluation, name)
  )
}
