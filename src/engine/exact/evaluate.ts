// The odds of each kind of term. The parts of a term with no free variable are independent of each other.
import { applyProduct } from '../plan/arithmetic.ts'
import { Cuts } from '../plan/cuts.ts'
import type { Plan } from '../plan/plan.ts'
import { checkRounds } from '../plan/rules.ts'
import { DiceError, type Span } from '../problems.ts'
import type { Distribution } from '../types.ts'
import { askedIn, Asking } from './asking.ts'
import { withCounters } from './counters.ts'
import { certain, combine, mapOutcomes, mixture, NEVER, regroup } from './distribution.ts'
import { eliminate, type Let } from './eliminate.ts'
import { afterRounds, whenOver } from './loops.ts'
import { COSTS, type Meter } from './meter.ts'
import { compare, higher } from './order.ts'
import { add, checkEnds, negate } from './sums.ts'
import { substitute, variableOf } from './terms/binding.ts'
import { build } from './terms/build.ts'
import { formulaOf } from './terms/formula.ts'
import { isConstant, isLet, isView, Terms, type Term, type TermOf } from './terms/term.ts'
import { isReadyView } from './uses.ts'

type Read<Outcome> = (term: Term) => Distribution<Outcome>

const LEAVES = new Set(['fixed', 'known', 'dice', 'repeat', 'draw'])

/** A number that only arithmetic is done with needs no terms for its values. */
const isFormula = (term: Term): boolean =>
  term.kind === 'let' && term.parts[1]!.plain && term.parts[1]!.free !== 0n

/** Sums that differ only in their constant share the rest. */
function summandsOf(terms: Terms, sum: Term): readonly Term[] {
  const last = sum.parts.at(-1)!
  return sum.parts.length > 2 && isConstant(last)
    ? [terms.term(sum, sum.parts.slice(0, -1)), last]
    : sum.parts
}

/** The odds among the cases that a `given` lets stand. */
export function normalised<Outcome>(odds: Distribution<Outcome>, span: Span): Distribution<Outcome> {
  if (odds.counts.length === 0) throw new DiceError('impossible', span)
  return { ...odds, total: odds.counts.reduce((sum, ways) => sum + ways) }
}

export class Evaluation {
  readonly plan: Plan
  readonly meter: Meter
  readonly terms: Terms
  readonly asking = new Asking(this)
  readonly cuts = new Cuts()
  /** Cleared by a loop, a `given` or a `draw`. */
  countsThrows = true

  /** The odds of a number. */
  readonly oddsOf: Read<number> = (term) =>
    term.kind === 'number' ? certain(term.detail) : this.numbersOf(term)
  /** The odds of a pool, as pools that the methods can be asked about: its settings known, its dice unthrown. */
  readonly poolsOf = this.remembering((term) => this.readPool(term))
  private readonly taken = new Set<Term>()
  private readonly numbersOf = this.remembering((term) => this.readNumber(term))
  private readonly statesOf = this.remembering((term) => this.readState(term))

  constructor(plan: Plan, meter: Meter) {
    this.plan = plan
    this.meter = meter
    this.terms = new Terms(meter)
  }

  isReady(pool: Term): boolean {
    if (pool.free) return false
    const { outcomes } = this.poolsOf(pool)
    return outcomes.length === 1 && outcomes[0] === pool
  }

  /** Whether a name only lets a pool use the same dice twice, which the walk can take as it stands. */
  private isSharedPool(name: Let): boolean {
    const isLeaf = (part: Term): boolean => LEAVES.has(part.kind) && this.isReady(part)
    return name.kind === 'let-pool' && isReadyView(this.meter, name, 0n, isLeaf)
  }

  private remembering<Outcome>(read: Read<Outcome>): Read<Outcome> {
    const known = new Map<Term, Distribution<Outcome>>()
    return (term) => {
      let odds = known.get(term)
      if (!odds) {
        this.meter.spend(COSTS.build)
        known.set(term, (odds = read(term)))
        this.meter.retain(odds)
      }
      return odds
    }
  }

  /** A case that holds what is known of a pool has that knowledge's ways in its total, which must cancel. */
  private mix<Outcome>(cases: Distribution<Term>, read: Read<Outcome>): Distribution<Outcome> {
    return mixture(
      this.meter,
      cases,
      read,
      cases.outcomes.some(({ conditioned }) => conditioned),
    )
  }

  private readLoop<Outcome>(loop: TermOf<'times' | 'until'>, read: Read<Outcome>): Distribution<Outcome> {
    const { meter, terms } = this
    const [first, round, after] = loop.parts.slice(-3) as [Term, Term, Term]
    const within = (term: Term, state: Term): Term =>
      substitute(terms, term, new Map(loop.detail.map((variable, index) => [variable, state.parts[index]!])))
    const play = this.remembering((state) => this.statesOf(within(round, state)))
    const chain = {
      start: this.statesOf(first),
      next: this.remembering(withCounters(terms, loop.detail, round, play)),
      isOver: (state: Term) => state.detail === 'over',
    }
    this.countsThrows = false
    let last: Distribution<Term>
    if (loop.kind === 'until') {
      const { ends, cut } = whenOver(meter, chain, loop.span)
      if (cut) this.cuts.note('loop-cut', loop.span, cut)
      last = ends
    } else {
      const rounds = this.oddsOf(loop.parts[0]!)
      for (const end of [0, -1]) checkRounds(rounds.outcomes.at(end)!, loop.span)
      last = afterRounds(meter, chain, rounds)
    }
    return this.mix(
      regroup(meter, last, (state) => within(after, state)),
      read,
    )
  }

  /**
   * Takes names in step across the cases, so that these merge before any has its odds worked out. A case
   * that comes up again, from elsewhere in the rule, is left to have its own odds, which are remembered.
   */
  private withoutNames(name: Let): Distribution<Term> {
    const isOpen = (rest: Term): rest is Let =>
      isLet(rest) && !isFormula(rest) && !this.taken.has(rest) && !this.isSharedPool(rest)
    const take = (rest: Let): Distribution<Term> => {
      this.taken.add(rest)
      return eliminate(this, rest)
    }
    let cases = take(name)
    while (cases.outcomes.some(isOpen))
      cases = this.mix(cases, (rest) => (isOpen(rest) ? take(rest) : certain(rest)))
    return cases
  }

  /** The terms that hand on a number, a pool or a state alike. */
  private readControl<Outcome>(term: Term, read: Read<Outcome>): Distribution<Outcome> {
    const { meter } = this
    switch (term.kind) {
      case 'if':
        return mixture(meter, compare(meter, '=', this.oddsOf(term.parts[0]!), certain(0)), (failed) =>
          read(term.parts[1 + failed]!),
        )
      case 'let':
      case 'let-pool':
        return this.mix(this.withoutNames(term), read)
      case 'given':
        this.countsThrows = false
        return normalised(read(term.parts[0]!), term.span)
      case 'times':
      case 'until':
        return this.readLoop(term, read)
      case 'fail':
        throw term.detail
      default:
        return NEVER
    }
  }

  private readNumber(term: Term): Distribution {
    const { meter, oddsOf } = this
    const [first, second] = term.parts as [Term, Term]
    if (isLet(term) && isFormula(term)) {
      const formula = formulaOf(meter, second, [variableOf(this.terms, term)])!
      return mapOutcomes(meter, oddsOf(first), (value) => formula([value]))
    }
    switch (term.kind) {
      case 'sum':
        return summandsOf(this.terms, term)
          .map(oddsOf)
          .reduce((sum, odds) => checkEnds(add(meter, sum, odds), term))
      case 'negate':
        return negate(meter, oddsOf(first))
      case 'abs':
        return mapOutcomes(meter, oddsOf(first), Math.abs)
      case 'product': {
        const apply = (left: number, right: number): number =>
          applyProduct(term.detail, left, right, term.span)
        if (second.kind === 'number')
          return mapOutcomes(meter, oddsOf(first), (left) => apply(left, second.detail))
        return combine(meter, oddsOf(first), oddsOf(second), apply)
      }
      case 'compare':
        return compare(meter, term.detail, oddsOf(first), oddsOf(second))
      case 'max':
        return term.parts.map(oddsOf).reduce((best, odds) => higher(meter, best, odds))
      case 'min':
        return negate(
          meter,
          term.parts
            .map((part) => negate(meter, oddsOf(part)))
            .reduce((best, odds) => higher(meter, best, odds)),
        )
      case 'ask':
        if (this.isReady(first)) return this.asking.one(askedIn(term), term.span)
        return this.mix(this.poolsOf(first), (pool) => oddsOf(build(this.terms, term, [pool])))
      case 'asking':
        // Only an error keeps a setting from being known.
        return this.readControl(
          term.parts.find(({ kind }) => kind === 'fail')!,
          oddsOf,
        )
      default:
        return this.readControl(term, oddsOf)
    }
  }

  private throwsOf(pool: Term): Distribution<Term> {
    return this.mix(this.poolsOf(pool), (ready) => this.asking.everyThrow(ready))
  }

  /** Every way to choose one case of each part. */
  private combined(term: Term, parts: readonly Distribution<Term>[]): Distribution<Term> {
    const { meter, terms } = this
    const lists = parts.reduce<Distribution<Term[]>>((before, part) => {
      meter.spend(before.counts.length * part.counts.length * (COSTS.visit + COSTS.copy * parts.length))
      return combine(meter, before, part, (list, next) => [...list, next])
    }, certain([]))
    return regroup(meter, lists, (list) => build(terms, term, list))
  }

  private readPool(term: Term): Distribution<Term> {
    const { meter, terms, poolsOf } = this
    const [first, second] = term.parts as [Term, Term]
    const readied = (cases: Distribution<Term>): Distribution<Term> =>
      this.mix(cases, (pool) => (pool === term ? certain(pool) : poolsOf(pool)))
    switch (term.kind) {
      case 'fixed':
      case 'known':
      case 'dice':
      case 'repeat':
        return certain(term)
      case 'draw':
        this.countsThrows = false
        return readied(this.combined(term, [certain(first), this.throwsOf(second)]))
      case 'each':
        return readied(regroup(meter, this.throwsOf(first), (dice) => build(terms, term, [dice, second])))
      case 'union': {
        // One member at a time, so that equal cases merge on the way.
        const [ready, open] = [true, false].map((wanted) =>
          term.parts.filter((part) => this.isReady(part) === wanted),
        )
        if (open!.length === 0) return certain(term)
        return open!.reduce(
          (cases, member) => this.combined(term, [cases, poolsOf(member)]),
          certain(build(terms, term, ready!)),
        )
      }
      default:
        if (isLet(term) && this.isSharedPool(term)) return certain(term)
        if (!isView(term)) return this.readControl(term, poolsOf)
        return readied(
          this.combined(
            term,
            term.parts.map((part) => (isConstant(part) ? certain(part) : poolsOf(part))),
          ),
        )
    }
  }

  private readState(term: Term): Distribution<Term> {
    if (term.kind !== 'state') return this.readControl(term, this.statesOf)
    if (term.parts.every(isConstant)) return certain(term)
    const values = term.parts.map((part) => {
      if (isConstant(part)) return certain(part)
      if (part.kind === 'listed') return this.throwsOf(part.parts[0]!)
      return regroup(this.meter, this.oddsOf(part), (value) => this.terms.number(value))
    })
    return this.combined(term, values)
  }
}
