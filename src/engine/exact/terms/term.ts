// A rule as the exact interpreter sees it. Equal terms are one object, so cases that leave the same
// thing to work out merge, and each is worked out once. Two uses of one term are still two rolls.
import type { Comparison, DiceNode, Keep, ProductOperator } from '../../plan/plan.ts'
import type { Score } from '../../plan/pools.ts'
import type { DiceError, Span } from '../../problems.ts'
import { hashWith } from '../hash.ts'
import { COSTS, type Meter } from '../meter.ts'
import type { Question } from '../pools/questions.ts'

/** A set of variables, one bit for each. */
export type Variables = bigint

/** What has been found out about a pool: the `answers` to `asks`, in which `variable` stands for it. */
export interface Knowledge {
  variable: Variables
  asks: readonly Term[]
  answers: readonly number[]
  /** No other answers lead to the same questions, so a walk need not follow them. */
  isAlone: boolean
}

/** Each kind of term with its detail. The comments list its parts. */
interface Details {
  number: number
  variable: Variables
  'pool-variable': Variables
  /** An error, which counts only if it is reached. */
  fail: DiceError
  sum: undefined
  negate: undefined
  max: undefined
  min: undefined
  abs: undefined
  product: ProductOperator
  compare: Comparison
  /** Test, then, otherwise. */
  if: undefined
  /** Value, body. */
  let: Variables
  'let-pool': Variables
  /** Its part, less the cases that end in `reject`. */
  given: undefined
  reject: undefined
  /** Number of rounds, first state, round, what follows. The detail lists the variables of a state. */
  times: readonly Term[]
  /** First state, round, what follows. */
  until: readonly Term[]
  /** The values of a loop's variables. */
  state: 'running' | 'over'
  /** A pool in a state, which needs its very dice. */
  listed: undefined
  /** A pool, and the operands that settle the question. */
  asking: (operands: readonly (readonly number[])[]) => Question
  ask: Question
  /** Numbers, highest first. */
  fixed: undefined
  /** Count, then the numbers of the die. */
  dice: DiceNode
  /** Count, operand. */
  repeat: undefined
  /** From, to, copies. */
  range: undefined
  /** Count, pool. */
  draw: undefined
  /** Pool, body. */
  each: Variables
  known: Knowledge
  union: undefined
  /** Pool, amount. */
  keep: `${Keep['action']} ${Keep['end']}`
  /** Pool, operand. */
  only: (operand: readonly number[]) => Score
  without: undefined
  /** One die for each pair of the two pools that meets the comparison. */
  paired: Comparison
}

export type Kind = keyof Details

/** A term without its parts. The span is for errors, and is no part of what makes terms equal. */
export type Head = { [K in Kind]: { kind: K; detail: Details[K]; span: Span } }[Kind]

export type Term = Head & {
  id: number
  parts: readonly Term[]
  free: Variables
  bound: Variables
  /** The pools that are asked about together with another. */
  entangled: Variables
  random: boolean
  /** It can end in an error, so it must be worked out whether or not its value is used. */
  risky: boolean
  /** Nothing but arithmetic on numbers and variables. */
  plain: boolean
  /** It holds a `known` pool. */
  conditioned: boolean
  /** Another term with the same hash. */
  next: Term | undefined
}

export type TermOf<K extends Kind> = Term & { kind: K }

const ARITHMETIC = new Set<Kind>(['sum', 'negate', 'max', 'min', 'abs', 'product', 'compare', 'if'])
const VIEWS = new Set<Kind>(['union', 'keep', 'only', 'without', 'paired'])
/** Sums of numbers below this cannot overflow within the limits. */
const HARMLESS = 2 ** 36
/** Beyond this many terms, collecting garbage takes much of the time. */
const MANY_TERMS = 400_000
const NO_SPAN: Span = [0, 0]

export const isConstant = ({ kind }: Term): boolean => kind === 'number' || kind === 'fixed'
export const isLet = (term: Term): term is TermOf<'let' | 'let-pool'> =>
  term.kind === 'let' || term.kind === 'let-pool'
export const isArithmetic = ({ kind }: Term): boolean => ARITHMETIC.has(kind)
/** A pool that is a function of other pools. */
export const isView = ({ kind }: Term): boolean => VIEWS.has(kind)
export const numberIn = (term: Term): number => (term as TermOf<'number'>).detail
export const valuesIn = (term: Term): number[] =>
  term.kind === 'number' ? [term.detail] : term.parts.map(numberIn)

export function headOf<K extends Kind>(kind: K, span: Span, detail?: Details[K]): Head {
  return { kind, detail, span } as Head
}

/** The variables that a term gives a meaning of its own within one of its parts. */
export function boundIn(head: Head, part: number): Variables {
  switch (head.kind) {
    case 'let':
    case 'let-pool':
    case 'each':
      return part === 1 ? head.detail : 0n
    case 'times':
    case 'until':
      return part < (head.kind === 'times' ? 2 : 1)
        ? 0n
        : head.detail.reduce((all, { free }) => all | free, 0n)
    default:
      return 0n
  }
}

/** How often a part is evaluated when its term is. A `setting` is read once, and must be a constant by then. */
export function roleOf({ kind, parts }: Term, part: number): 'once' | 'maybe' | 'repeatedly' | 'setting' {
  switch (kind) {
    case 'if':
      return part === 0 ? 'once' : 'maybe'
    case 'repeat':
      return part === 0 || parts[0]!.detail === 1 ? 'once' : 'repeatedly'
    case 'each':
      return part === 0 ? 'once' : 'repeatedly'
    case 'times':
    case 'until':
      return part === parts.length - 2 ? 'repeatedly' : 'once'
    case 'given':
      return 'repeatedly'
    case 'range':
      return 'setting'
    case 'draw':
      return part === 0 ? 'setting' : 'once'
    case 'dice':
    case 'asking':
    case 'keep':
    case 'only':
      return part === 0 ? 'once' : 'setting'
    default:
      return 'once'
  }
}

function isRisky(head: Head, parts: readonly Term[]): boolean {
  switch (head.kind) {
    case 'number':
      return Math.abs(head.detail) > HARMLESS
    case 'product':
      return head.detail === '*' || parts[1]!.kind !== 'number' || parts[1]!.detail === 0
    case 'dice':
      return !parts.every(isConstant)
    case 'repeat':
      return !isConstant(parts[0]!)
    case 'keep':
      return !isConstant(parts[1]!)
    case 'draw':
      return !parts.every(isConstant)
    default:
      return ['fail', 'given', 'times', 'until', 'range'].includes(head.kind)
  }
}

export class Terms {
  readonly meter: Meter
  private readonly byHash = new Map<number, Term>()
  private readonly numbers = new Map<number, Term>()
  private readonly questions = new Map<string, Question>()
  private readonly detailIds = new Map<unknown, number>()
  private count = 0

  constructor(meter: Meter) {
    this.meter = meter
  }

  number(value: number): Term {
    let term = this.numbers.get(value)
    if (!term) this.numbers.set(value, (term = this.make(headOf('number', NO_SPAN, value), [])))
    return term
  }

  fixed(descending: readonly number[]): Term {
    return this.term(
      headOf('fixed', NO_SPAN),
      descending.map((value) => this.number(value)),
    )
  }

  /** The first question that was made with this one's key. */
  question(question: Question): Question {
    this.meter.spend(COSTS.method + question.key.length)
    if (!this.questions.has(question.key)) this.questions.set(question.key, question)
    return this.questions.get(question.key)!
  }

  /** The term as it is written. `build` simplifies first. */
  term(head: Head, parts: readonly Term[]): Term {
    const { kind, detail } = head
    let hash = this.detailIds.get(detail ?? kind)
    if (hash === undefined) this.detailIds.set(detail ?? kind, (hash = this.detailIds.size + 1))
    for (let index = 0; index < parts.length; index++) hash = hashWith(hash, parts[index]!.id)
    this.meter.spend((this.count > MANY_TERMS ? COSTS.table : COSTS.build) + COSTS.copy * parts.length)
    const first = this.byHash.get(hash)
    for (let term = first; term; term = term.next) {
      if (term.kind !== kind || term.detail !== detail || term.parts.length !== parts.length) continue
      let index = 0
      while (index < parts.length && term.parts[index] === parts[index]) index++
      if (index === parts.length) return term
    }
    const term = this.make(head, parts)
    term.next = first
    this.byHash.set(hash, term)
    return term
  }

  private make(head: Head, parts: readonly Term[]): Term {
    const { kind, detail, span } = head
    this.meter.spend(COSTS.build + COSTS.visit * parts.length)
    this.meter.reserve(1, 40 + parts.length, true)
    const term = {
      kind,
      detail,
      span,
      id: this.count++,
      parts,
      free: head.kind === 'variable' || head.kind === 'pool-variable' ? head.detail : 0n,
      bound: 0n,
      entangled: 0n,
      random: kind === 'dice' || kind === 'draw',
      risky: isRisky(head, parts),
      plain: kind === 'number' || kind === 'variable' || ARITHMETIC.has(kind),
      conditioned: kind === 'known',
      next: undefined,
    } as Term
    parts.forEach((part, index) => {
      const own = boundIn(head, index)
      if (part.free) term.free |= part.free & ~own
      if (part.entangled) term.entangled |= part.entangled & ~own
      if (own || part.bound) term.bound |= part.bound | own
      term.random ||= part.random
      term.risky ||= part.risky
      term.plain &&= part.plain
      term.conditioned ||= part.conditioned
    })
    const pools = kind === 'ask' || kind === 'asking' ? poolVariablesIn(this.meter, parts[0]!) : 0n
    if (pools & (pools - 1n)) term.entangled |= pools
    return term
  }
}

/** The named pools that a view is made of. */
export function poolVariablesIn(meter: Meter, view: Term): Variables {
  meter.spend(COSTS.visit)
  if (view.kind === 'pool-variable') return view.detail
  return view.free && isView(view)
    ? view.parts.reduce((all, part) => all | poolVariablesIn(meter, part), 0n)
    : 0n
}
