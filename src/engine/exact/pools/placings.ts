// The ways for the dice or cards of one kind to show one face.
import { binomials, waysOfAtLeast } from '../keep.ts'
import { type Meter, wordsOf } from '../meter.ts'

/** So many `dice` show the face in so many `ways`, and `left` are still to place. */
export interface Placing {
  dice: number
  left: number
  ways: bigint
}

/** One die has `ways` to show the face and `later` to show one still to come. From `enough` dice up is one case. */
export function placingsOfDice(
  meter: Meter,
  left: number,
  enough: number,
  ways: bigint,
  later: bigint,
): Placing[] {
  if (!later || enough === 0)
    return [{ dice: Math.min(left, enough), left: 0, ways: meter.raise(ways + later, left) }]
  const most = Math.min(left, enough - 1)
  const words = most * wordsOf(ways) + left / 64
  meter.spendOn(8 * most + 8, words)
  meter.reserve(most, words)
  const placings: Placing[] = []
  for (let dice = 0, weight = 1n; dice <= most; dice++) {
    placings.push({ dice, left: left - dice, ways: weight })
    weight = (weight * ways * BigInt(left - dice)) / BigInt(dice + 1)
  }
  if (enough <= left)
    placings.push({ dice: enough, left: 0, ways: waysOfAtLeast(meter, enough, left, ways, later) })
  return placings
}

export function placingsOfCards(meter: Meter, left: number, copies: number, later: number): Placing[] {
  if (left === copies + later) return [{ dice: copies, left: later, ways: 1n }]
  return binomials(meter, copies, Math.min(left, copies))
    .map((ways, cards) => ({ dice: cards, left: left - cards, ways }))
    .slice(Math.max(0, left - later))
}

export function waysToDraw(meter: Meter, cards: number, deck: number): bigint {
  return binomials(meter, deck, Math.min(cards, deck - cards)).at(-1)!
}
