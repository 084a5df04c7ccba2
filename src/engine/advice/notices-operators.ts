// Operators that mean something else where a roll may have come from.
import type { PlanNode } from '../plan/plan.ts'
import { descendants, operandsOf, unwrap, type Syntax, type SyntaxOf } from '../syntax/tree.ts'
import { countOf, literal, type Adviser } from './adviser.ts'
import { diceKept, someFaceMeets } from './notices-dice.ts'

const hasDice = (node: Syntax): boolean => descendants(node).some(({ kind }) => kind === 'dice')
const counts = ({ modifiers }: SyntaxOf<'dice' | 'group'>): boolean =>
  modifiers.some(({ name }) => name === 'cs')

/** Roll20's `>` and `<` include the number, so a strict comparison has two other readings. */
function asCounts(pool: string, symbol: string, target: string): string[] {
  return (/^[<>]$/.test(symbol) ? [symbol, `${symbol}=`] : [symbol]).map(
    (each) => `${pool}cs${each}${target}`,
  )
}

export function noticeComparison(adviser: Adviser, { first, links, span }: SyntaxOf<'compare'>): void {
  const { symbol, node } = links[0]!
  const value = adviser.valueOf(node)
  if (symbol.endsWith('in') || symbol === '!=' || Number.isNaN(value)) return
  const target =
    node.kind === 'name' || node.kind === 'sum' ? `(${adviser.typed(node)})` : adviser.typed(node)
  if (first.kind === 'dice' && !counts(first)) {
    const compounds = first.modifiers.some(({ name }) => name === '!!')
    const reachable = someFaceMeets(first, '=', value) || (compounds && value <= 2 * literal(first.sides))
    if (diceKept(first) >= 2 && reachable)
      adviser.notice('count-or-total', span, asCounts(adviser.typed(first), symbol, target))
  }
  if (first.kind !== 'group' || first.modifiers.length > 0) return
  const member = first.items.length === 1 ? first.items[0]!.from : first
  const [pool, bonus] = member.kind === 'sum' && member.links.length === 1 ? operandsOf(member) : [member]
  // Roll20 adds the bonus to each die.
  const shift =
    bonus && member.kind === 'sum' ? (member.links[0]!.symbol === '-' ? -1 : 1) * literal(bonus) : 0
  if (pool!.kind !== 'dice' && pool !== first) return
  if (hasDice(pool!) && !Number.isNaN(shift))
    adviser.notice(
      'braces-count',
      span,
      asCounts(adviser.typed(pool!), symbol, shift ? `(${value - shift})` : target).reverse(),
    )
}

function fractionIn(written: Syntax): [above: number, below: number] | undefined {
  const node = unwrap(written)
  if (node.kind !== 'product' || node.links[0]!.symbol !== '/') return undefined
  const [above, below] = [literal(node.first), literal(node.links[0]!.node)]
  return above % below ? [above, below] : undefined
}

export function noticeFraction(adviser: Adviser, product: SyntaxOf<'product'>): void {
  const operands = operandsOf(product)
  const symbols = product.links
    .map(({ symbol }) => symbol)
    .join('')
    .replace(/[x×]/g, '*')
  const leading = symbols === '/*' ? fractionIn(product) : undefined
  const at =
    symbols === '*'
      ? operands.findIndex(
          (operand) => fractionIn(operand) && operandsOf(unwrap(operand) as typeof product).length === 2,
        )
      : -1
  const fraction = leading ?? (at < 0 ? undefined : fractionIn(operands[at]!))
  if (!fraction) return
  const whole = adviser.typed(operands[leading ? 2 : 1 - at]!)
  adviser.notice(
    'fraction-first',
    product.span,
    `${whole}${fraction[0] === 1 ? '' : `*${fraction[0]}`}/${fraction[1]}`,
  )
}

export function noticeProduct(adviser: Adviser, product: SyntaxOf<'product'>): void {
  const operands = operandsOf(product)
  product.links.forEach(({ symbol, span: sign, node: right }, index) => {
    const left = operands[index]!
    const span = [left.span[0], right.span[1]] as const
    const [before, after] = [adviser.typed(left), adviser.typed(right)]
    if (symbol === 'x' && left.kind === 'dice') {
      const [sides, value] = [literal(left.sides), literal(right)]
      const apart = sign[0] > left.span[1]
      if (value === sides) adviser.notice('times-or-explode', span, `${before}!`)
      else if (!apart && sides === 10 && (value === 8 || value === 9))
        adviser.notice('times-or-explode', span, [`${before}!${value}`, `${before}!>=${value}`])
      if (apart && sign[1] === right.span[0] && value < 10)
        adviser.notice('times-or-repeat', span, `repeat(${value}, ${before})`)
    }
    if (symbol === '/' && left.kind === 'dice' && right.kind === 'dice')
      adviser.notice('dice-divisor', span, [before, after])
    if (index > 0 || left.kind !== 'number' || unwrap(right).kind !== 'dice') return
    if (symbol === 'x') adviser.notice('times-or-repeat', span, `repeat(${left.value}, ${after})`)
    if (symbol === '/') adviser.notice('dice-divisor', span)
  })
}

export function noticeSum(adviser: Adviser, sum: SyntaxOf<'sum'>): void {
  const operands = operandsOf(sum)
  sum.links.forEach(({ symbol, span: sign, node }, index) => {
    const before = operands[index]!
    if (
      symbol === '-' &&
      before.kind === 'dice' &&
      countOf(before) > 1 &&
      node.kind === 'name' &&
      /^[lh]$/.test(node.key)
    )
      adviser.notice('letter-drops', node.span, `d${node.key}1`, [before.span[1], node.span[1]])
    const threat = before.kind === 'product' ? before.links.at(-1)! : undefined
    if (
      symbol === '-' &&
      literal(node) === 20 &&
      threat?.symbol === '/' &&
      literal(threat.node) >= 15 &&
      sign[0] === before.span[1]
    )
      adviser.notice('critical-range', [threat.span[0], node.span[1]], '')
    if (node.kind !== 'product' || node.first.kind !== 'number') return
    const { symbol: times, node: factor } = node.links[0]!
    const span = [sum.span[0], node.first.span[1]] as const
    if (/[x×]/.test(times) && factor.kind !== 'dice')
      adviser.notice('times-binds-first', node.span, `(${adviser.typed({ span })})`, span)
  })
}

/** Dice, with or without a bonus. */
function isPlainRoll(written: Syntax): boolean {
  const node = unwrap(written)
  if (node.kind === 'sum') return operandsOf(node).some(isPlainRoll)
  return node.kind === 'dice' && !counts(node) && !('items' in node.sides)
}

export function noticeLogic(adviser: Adviser, chain: SyntaxOf<'and' | 'or'>): void {
  const operands = operandsOf(chain)
  const texts = operands.map((operand) => adviser.typed(operand))
  if (operands.every(isPlainRoll))
    adviser.notice('dice-as-test', chain.span, chain.kind === 'and' ? texts.join(' + ') : texts.slice(0, 4))
  const [first, ...others] = operands as [Syntax, ...Syntax[]]
  const test = first.kind === 'compare' ? first.links[0]! : undefined
  if (
    chain.kind === 'or' &&
    first.kind === 'compare' &&
    test?.symbol === '=' &&
    others.every(({ kind }) => kind === 'number')
  )
    adviser.notice(
      'or-of-numbers',
      chain.span,
      `${adviser.typed(first.first)} in {${[adviser.typed(test.node), ...texts.slice(1)].join(', ')}}`,
    )
}

export function noticeGroupAsNumber(adviser: Adviser, node: SyntaxOf<'call' | 'compare'>): void {
  const tested = node.kind === 'compare' || node.name === 'count' || node.name === 'only'
  const [relation, value] =
    node.kind === 'call' ? [node.relation, node.parts[1]] : [node.links[0]!.symbol, node.links[0]!.node]
  if (
    !tested ||
    !/^!?=$/.test(relation) ||
    value?.kind !== 'group' ||
    value.modifiers.length > 0 ||
    hasDice(value)
  )
    return
  const subject = node.kind === 'call' ? node.parts[0]! : node.first
  const words = `${node.kind === 'call' ? ',' : ''} ${relation === '=' ? 'in' : 'not in'} `
  adviser.notice('group-as-number', value.span, words, [subject.span[1], value.span[0]])
}

export function noticeRepeat(adviser: Adviser, { name, parts, span }: SyntaxOf<'call'>): void {
  const [count, operand] = parts
  if (name === 'repeat' && operand!.kind === 'number' && hasDice(count!))
    adviser.notice('repeat-order', span, `repeat(${operand!.value}, ${adviser.typed(count!)})`)
}

const addsDice = (node: PlanNode): boolean =>
  node.kind === 'sum' && node.terms.some((term) => term.node.type === 'dice' || addsDice(term.node))
const addsOnlyDice = (node: PlanNode): boolean =>
  node.kind === 'sum'
    ? node.terms.every((term) => term.sign > 0 && addsOnlyDice(term.node))
    : node.type === 'dice'

export function noticeSumsAsPools(adviser: Adviser): void {
  for (const pool of adviser.plan.pools) {
    const sum =
      pool.kind === 'group' && pool.members.length === 1 && pool.keeps.length === 0
        ? pool.members[0]!.node
        : pool
    if (addsDice(sum))
      adviser.notice('sum-as-pool', sum.span, addsOnlyDice(sum) ? `{${adviser.typed(sum)}}` : [])
  }
}

export function noticeGroupOfSum(adviser: Adviser, group: SyntaxOf<'group'>): void {
  const { from } = group.items[0]!
  const [member, total] = [unwrap(from), adviser.plan.addedUp.get(from.span)]
  if (!total || group.modifiers.length === 0 || member.kind !== 'sum') return
  if (!hasDice(member) && !addsDice(total)) return
  if (member.first.kind !== 'dice' || member.links.some(({ node }) => node.kind === 'dice'))
    return adviser.notice('sum-as-pool', group.span)
  const modifiers = adviser.typed({ span: [group.modifiers[0]!.span[0], group.span[1]] })
  const rest = adviser.typed({ span: [member.first.span[1], member.span[1]] })
  adviser.notice(
    'sum-as-pool',
    group.span,
    adviser.fitted(group, adviser.typed(member.first) + modifiers + rest),
  )
}
