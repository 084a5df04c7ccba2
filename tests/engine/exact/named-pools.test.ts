import { describe, expect, test } from 'vitest'
import { odds } from '../../../src/engine/index.ts'
import { seeded } from '../../fuzz/generate.ts'
import { generatePoolRule, POOL_FORMS } from '../../fuzz/pool-rules.ts'
import { gcd, shapeOf, shapeOfTally, sum } from './helpers.ts'

// For a longer run: RULES=5000 SEED=2 npm run test:unit -- named-pools
const RULES = Number(process.env.RULES ?? 150)
const SEED = Number(process.env.SEED ?? 1)

/** Each throw, as how many dice show each face from 1 up, with its ways. */
function* throwsOf(dice: number, sides: number): Generator<[number[], bigint]> {
  if (sides === 1) return yield [[dice], 1n]
  for (
    let shown = 0, choices = 1n;
    shown <= dice;
    choices = (choices * BigInt(dice - shown)) / BigInt(++shown)
  )
    for (const [rest, ways] of throwsOf(dice - shown, sides - 1)) yield [[shown, ...rest], ways * choices]
}

const facesOf = (shown) => shown.flatMap((dice, index) => new Array(dice).fill(index + 1))

test('a named pool has the odds of its throws, each written out', { timeout: RULES * 400 }, () => {
  const random = seeded(SEED)
  const covered = new Set<string>()
  for (let compared = 0; compared < RULES;) {
    const [dice, sides] = random(2) === 1 ? [4, 5] : [6, 3]
    const { text, forms } = generatePoolRule(random, sides)
    const cases = [...throwsOf(dice, sides)].map(([shown, ways]) => ({
      ways,
      ...odds(`p = {${shown.map((copies, face) => `${face + 1}: ${copies}`)}}; ${text}`),
    }))
    const common = cases.reduce((all, { total }) => (all / gcd(all, total)) * total, 1n)
    const tally = new Map()
    for (const { ways, outcomes, counts, total } of cases)
      outcomes.forEach((outcome, index) =>
        tally.set(outcome, (tally.get(outcome) ?? 0n) + (ways * counts[index] * common) / total),
      )
    const notation = `p = ${dice}d${sides}; ${text}`
    const exact = odds(notation)
    expect(shapeOf(exact), notation).toEqual(shapeOfTally(tally))
    expect(exact.total, notation).toBe(sum(exact.counts))
    if (tally.size < 2) continue
    for (const form of forms) covered.add(form)
    compared++
  }
  expect(covered).toEqual(POOL_FORMS)
})

const add = (values) => values.reduce((a, b) => a + b, 0)
const best = (values, amount) => add(values.toSorted((a, b) => b - a).slice(0, amount))
const top = (shown) => shown.findLastIndex(Boolean)

// A tenth of the budget is too little to go through these throws one by one.
describe('pools with very many throws, against plain counting', () => {
  test.for([
    ['count(p, highest(p))', (shown) => shown[top(shown)]],
    ['highest(only(p, <highest(p)), 3)', (shown) => best(facesOf(shown.slice(0, top(shown))), 3)],
    ['without(p, only(p, highest(p)))', (shown) => add(facesOf(shown.slice(0, top(shown))))],
    ['highest({p + only(p, 10)}, 3)', (shown) => best(facesOf(shown.with(9, 2 * shown[9])), 3)],
    [
      'highest(if count(p, 1) > 2 then only(p, <8) else p, 3)',
      (shown) => best(facesOf(shown[0] > 2 ? shown.slice(0, 7) : shown), 3),
    ],
    ['count(x + 1 for each x in p, >=8) - count(p, 1)', (shown) => add(shown.slice(6)) - shown[0]],
    [
      'q = (max(x, 3) for each x in p); highest(q, 2) - count(p, 1)',
      (shown) =>
        best(
          facesOf(shown).map((face) => Math.max(face, 3)),
          2,
        ) - shown[0],
    ],
    ['count(count(p, f) for each f in {1..10}, >=2)', (shown) => shown.filter((dice) => dice >= 2).length],
    ['count(count(p, x) for each x in p, 1)', (shown) => shown.filter((dice) => dice === 1).length],
    ['highest(count(p, f) for each f in {1..10}, 2)', (shown) => best(shown, 2)],
    ...[
      'highest(count(p, x)*10 + x for each x in p)',
      'm = matches(p); m*10 + highest(if count(p, f) = m then f else 0 for each f in {1..10})',
    ].map((rule) => [rule, (shown) => Math.max(...shown) * 10 + shown.lastIndexOf(Math.max(...shown)) + 1]),
    [
      [3, 4, 5, 6, 7, 8, 9, 10].map((face) => `count(p, ${face}) > 0`).join(' and '),
      (shown) => +shown.slice(2).every(Boolean),
    ],
    [
      `if count(p, 1) = 0 then 0 else (${[2, 3, 4, 5, 6, 7, 8].map((face) => `count(p, ${face}) > 2`).join(' or ')}) + 6 / count(p, 1)`,
      (shown) => shown[0] && shown.slice(1, 8).some((dice) => dice > 2) + Math.floor(6 / shown[0]),
    ],
  ])('p = 9d10; %s', ([rule, resultOf]) => {
    const tally = new Map()
    for (const [shown, ways] of NINE_D10)
      tally.set(resultOf(shown), (tally.get(resultOf(shown)) ?? 0n) + ways)
    const exact = odds(`p = 9d10; ${rule}`, { budget: 0.1 })
    expect(shapeOf(exact)).toEqual(shapeOfTally(tally))
    expect(exact.total).toBe(10n ** 9n)
  })
})

const NINE_D10 = [...throwsOf(9, 10)]

test('a walk follows only the answer that is known: the dice that tie for best of 20d100', () => {
  const { counts, total } = odds('p = 20d100; count(p, highest(p))')
  const alone = sum(Array.from({ length: 100 }, (_, below) => 20n * BigInt(below) ** 19n))
  expect([counts[0], counts[19], total]).toEqual([alone, 100n, 100n ** 20n])
})

test('equal exploding dice that are written apart are one heap', () => {
  const apart = odds(`{${new Array(12).fill('d6!').join(' + ')}}kh3`, { budget: 0.1 })
  expect(shapeOf(apart)).toEqual(shapeOf(odds('12d6!kh3')))
})

test('an error that no throw reaches is not raised by folding the counts', () => {
  const parts = [1, 2, 3].map((face) => `count(repeat(count(p, ${face}) - 1, 5), 5)`).join(' + ')
  expect(odds(`p = 5d3; if distinct(p) = 3 then ${parts} else 9`).outcomes).toEqual([2, 9])
})
