// Simplifies pools and questions about them. Of a fixed pool, everything is known at once.
import type { Keep } from '../../plan/plan.ts'
import { checkDraw, countPairs, descending, keptRanks, outlasting, valuesOfRuns } from '../../plan/pools.ts'
import { checkAmount, checkCount, numbersOfDie, resolveDie, type DieRule } from '../../plan/rules.ts'
import { COSTS, type Meter } from '../meter.ts'
import { answerOf, TOTAL } from '../pools/questions.ts'
import { byId, flattened } from './arithmetic.ts'
import { substitute } from './binding.ts'
import { build } from './build.ts'
import {
  headOf,
  isConstant,
  numberIn,
  valuesIn,
  type Head,
  type Term,
  type TermOf,
  type Terms,
} from './term.ts'

const isSingle = ({ kind, parts }: Term): boolean => kind === 'repeat' && parts[0]!.detail === 1

export function keepIn(detail: TermOf<'keep'>['detail'], amount: Term): Keep<number> {
  const [action, end] = detail.split(' ') as [Keep['action'], Keep['end']]
  return { action, end, amount: numberIn(amount) }
}

export function ruleOf(meter: Meter, node: TermOf<'dice'>['detail'], parts: readonly Term[]): DieRule {
  const conditions = 1 + node.reroll.length + node.rerollOnce.length
  meter.spend(COSTS.method + COSTS.build * conditions * parts.length)
  const values = new Map(numbersOfDie(node).map((number, index) => [number, numberIn(parts[index + 1]!)]))
  return resolveDie(node, (number) => values.get(number)!)
}

function copiesOf(values: readonly Term[]): Map<Term, number> {
  const copies = new Map<Term, number>()
  for (const value of values) copies.set(value, (copies.get(value) ?? 0) + 1)
  return copies
}

function buildUnion(terms: Terms, head: Head, members: readonly Term[]): Term {
  const fixed: number[][] = []
  const repeated = new Map<Term, number>()
  const rest: Term[] = []
  for (const member of flattened('union', members)) {
    const [count, operand] = member.parts
    terms.meter.spend(COSTS.build + COSTS.visit * member.parts.length)
    if (member.kind === 'fixed') fixed.push(valuesIn(member))
    else if (member.kind !== 'repeat' || count!.kind !== 'number') rest.push(member)
    else repeated.set(operand!, (repeated.get(operand!) ?? 0) + count!.detail)
  }
  for (const [operand, count] of repeated)
    rest.push(terms.term(headOf('repeat', head.span), [terms.number(count), operand]))
  const values = fixed.flat()
  if (values.length > 0 || rest.length === 0) rest.push(terms.fixed(descending(values)))
  return rest.length === 1 ? rest[0]! : terms.term(head, rest.sort(byId))
}

function buildEach(terms: Terms, head: Head & { kind: 'each' }, pool: Term, body: Term): Term | undefined {
  const repeat = (count: Term, operand: Term): Term =>
    build(terms, headOf('repeat', head.span), [count, operand])
  if (pool.kind === 'fixed') {
    const variable = terms.term(headOf('variable', head.span, head.detail), [])
    const members = [...copiesOf(pool.parts)].map(([face, copies]) =>
      repeat(terms.number(copies), substitute(terms, body, new Map([[variable, face]]))),
    )
    return build(terms, headOf('union', head.span), members)
  }
  if (pool.kind === 'union')
    return build(
      terms,
      pool,
      pool.parts.map((member) => build(terms, head, [member, body])),
    )
  // Equal dice that are each changed by themselves are equal dice again.
  const chained = pool.kind === 'dice' && pool.detail.explode && pool.detail.explode.style !== 'compound'
  if (pool.kind !== 'repeat' && (pool.kind !== 'dice' || chained)) return undefined
  const die =
    pool.kind === 'repeat'
      ? pool.parts[1]!
      : build(terms, headOf('ask', pool.span, TOTAL), [
          build(terms, pool, pool.parts.with(0, terms.number(1))),
        ])
  return repeat(pool.parts[0]!, build(terms, headOf('let', head.span, head.detail), [die, body]))
}

/** What a view of fixed pools holds, highest first. */
function foldView(head: Head, values: readonly number[], second: Term): number[] | undefined {
  switch (head.kind) {
    case 'keep':
      return values.slice(...keptRanks([keepIn(head.detail, second)], values.length))
    case 'only': {
      const score = head.detail(valuesIn(second))
      return values.filter((face) => score(face) > 0)
    }
    case 'without':
      return values.filter(outlasting(valuesIn(second)))
    case 'paired':
      return new Array<number>(countPairs(head.detail, values, valuesIn(second))).fill(0)
    default:
      return undefined
  }
}

/** Of a group's fixed values, a keep can take only the best. */
function trimmed(terms: Terms, head: Head, group: Term, amount: Term): Term | undefined {
  if (
    head.kind !== 'keep' ||
    !head.detail.startsWith('keep') ||
    group.kind !== 'union' ||
    !isConstant(amount)
  )
    return undefined
  const members = group.parts.map((member) =>
    isConstant(member) ? build(terms, head, [member, amount]) : member,
  )
  return terms.term(head, [build(terms, group, members), amount])
}

export function buildPool(terms: Terms, head: Head, parts: readonly Term[]): Term | undefined {
  const [first, second] = parts as [Term, Term]
  const { span } = head
  const allKnown = parts.every(isConstant)
  switch (head.kind) {
    case 'listed':
      return allKnown ? first : undefined
    case 'union':
      return buildUnion(terms, head, parts)
    case 'each':
      return buildEach(terms, head, first, second)
    case 'dice':
      if (first.kind === 'number') checkCount(first.detail, head.detail.count.span)
      if (parts.slice(1).every(isConstant)) ruleOf(terms.meter, head.detail, parts)
      return undefined
    case 'repeat':
      if (first.kind !== 'number') return undefined
      if (checkCount(first.detail, span) === 0) return terms.fixed([])
      return allKnown ? terms.fixed(new Array<number>(first.detail).fill(numberIn(second))) : undefined
    case 'range': {
      if (!allKnown) return undefined
      const [from, to, copies] = parts.map(numberIn) as [number, number, number]
      const runs = checkAmount(copies, span) > 0 && from <= to ? [{ from, to, copies }] : []
      return terms.fixed(valuesOfRuns(runs, span).reverse())
    }
    case 'draw':
      if (allKnown) checkDraw(numberIn(first), second.parts.length, span)
      return undefined
    case 'keep':
    case 'only':
    case 'without':
    case 'paired':
      if (head.kind === 'keep' && second.kind === 'number') checkAmount(second.detail, span)
      if (!allKnown) return trimmed(terms, head, first, second)
      terms.meter.spend(COSTS.build + COSTS.visit * (first.parts.length + second.parts.length))
      return terms.fixed(foldView(head, valuesIn(first), second)!)
    default:
      return undefined
  }
}

/** The best of single values is their `max`, which forgets all but the best so far. */
function extremeOf(terms: Terms, pool: Term): Term | undefined {
  if (pool.kind !== 'keep' || !pool.detail.startsWith('keep') || pool.parts[1]!.detail !== 1) return undefined
  const group = pool.parts[0]!
  if (group.kind !== 'union' || !group.parts.every((member) => isSingle(member) || isConstant(member)))
    return undefined
  const operands = group.parts.flatMap((member) => (isSingle(member) ? member.parts[1]! : member.parts))
  return build(terms, headOf(pool.detail === 'keep highest' ? 'max' : 'min', pool.span), operands)
}

export function buildQuestion(
  terms: Terms,
  head: Head & { kind: 'ask' | 'asking' },
  parts: readonly Term[],
): Term | undefined {
  const [pool, ...operands] = parts as [Term, ...Term[]]
  if (head.kind === 'asking') {
    if (!operands.every(isConstant)) return undefined
    return build(terms, headOf('ask', head.span, terms.question(head.detail(operands.map(valuesIn)))), [pool])
  }
  const question = head.detail
  if (pool.kind === 'fixed') {
    terms.meter.spend(COSTS.build + COSTS.visit * question.cost * pool.parts.length)
    return terms.number(answerOf(question, valuesIn(pool), head.span))
  }
  if (question.score && pool.kind === 'union')
    return build(
      terms,
      headOf('sum', head.span),
      pool.parts.map((member) => build(terms, head, [member])),
    )
  if (question !== TOTAL) return undefined
  return isSingle(pool) ? pool.parts[1] : extremeOf(terms, pool)
}
