// The general method for pools: walk the faces from one end, deciding how many dice show each, and
// keep only what the questions need to remember.
//
// A state is a memory and a hand. What placing dice does to a memory does not depend on the hand, nor the
// other way about, so each is worked out once and a step between states only multiplies counts.
import { checked } from '../../plan/arithmetic.ts'
import type { Distribution } from '../../types.ts'
import { COSTS, type Meter, wordsOf } from '../meter.ts'
import { ByList } from './by-list.ts'
import type { Inquiry } from './inquiry.ts'
import { Memories } from './memories.ts'
import { Packing, type Sums } from './packing.ts'
import { placingsOfCards, placingsOfDice, waysToDraw, type Placing } from './placings.ts'
import { Reader, type Memory } from './reader.ts'
import { kindsOf, levelsOf, type Level, type Stage } from './stages.ts'
import { startsOf, UNTHROWN, type Hand, type MakeUp } from './starts.ts'

/** For each state, the ways to get each value of the tallied sum. */
type States = Map<Memory, Map<Hand, Sums>>

/** One decision about the dice of some kinds. */
interface Move {
  kinds: readonly number[]
  source: number
  placingsOf: (dice: number, enough: number) => readonly Placing[]
  /** `others` is the hand without those dice. */
  handAfter: (others: Hand, left: number) => Hand
}

const STAY: Move = {
  kinds: [],
  source: 0,
  placingsOf: () => [{ dice: 0, left: 0, ways: 1n }],
  handAfter: (hand) => hand,
}

/** Decides how many throws of each kind a heap comes to. */
function throwing({ kind, source, odds: { outcomes, counts } }: MakeUp): Move {
  const placings = counts.map((ways, left) => ({ dice: 0, left, ways }))
  return {
    kinds: [kind],
    source,
    placingsOf: () => placings,
    handAfter: (others, index) => others.toSpliced(kind, outcomes[index]!.length, ...outcomes[index]!),
  }
}

/** The joint distribution of the answers, in the order of the questions. */
export function walk(meter: Meter, inquiry: Inquiry): Distribution<readonly number[]> {
  const { starts, unthrown, total, ascending } = startsOf(meter, inquiry)
  const kinds = kindsOf(inquiry)
  const levels = levelsOf(meter, inquiry, kinds, ascending)
  const reader = new Reader(inquiry, kinds, levels)
  const memories = new Memories(meter, reader)
  const score = inquiry.asked[reader.tallied]?.question.score
  const packing = new Packing(total, score !== undefined, inquiry.span)
  const workPerHand = COSTS.build + COSTS.copy * kinds.length
  /** For each kind, the ways for one die to show a face that is still to come. */
  const massLeft = kinds.map(({ faces }) => faces.total)
  const finished = new ByList<Sums>(() => new Map())
  let states: States = new Map()
  /** Roughly the room taken, in counts, by the states in the making and by the finished ones. */
  const held = { states: 0, finished: 0 }
  const roomPerBlock = 1 + packing.words / 8

  const words = wordsOf(total)
  /** The most that a count has grown to. */
  let countWords = starts.reduce((most, { weight }) => Math.max(most, wordsOf(weight)), 0)

  function spendOnBlocks(blocks: number, factorWords: number): void {
    meter.spendOn(2 * blocks, packing.words, Math.min(factorWords, words - factorWords, countWords) / 2)
    meter.spend(blocks * (held.states > 300_000 ? COSTS.build : COSTS.visit))
  }

  function finish(memory: Memory, hand: Hand, sums: Sums): void {
    meter.spend(reader.work + workPerHand)
    const answers = reader.answers(memory)
    if (!answers) return
    const ways = hand.reduce((product, left, kind) => {
      if (left === 0) return product
      if (left === UNTHROWN) return product * unthrown.get(kind)!.odds.total
      const mass = massLeft[kind]!
      return product * (kinds[kind]!.drawn ? waysToDraw(meter, left, Number(mass)) : meter.raise(mass, left))
    }, 1n)
    const into = finished.at(answers)
    const { size } = into
    spendOnBlocks(sums.size, wordsOf(ways))
    packing.add(into, sums, 0, ways)
    held.finished += (into.size - size) * roomPerBlock + (size ? 0 : 5 + answers.length / 8)
  }

  function placing({ kind, joining, ways }: Stage): Move {
    const later = massLeft[kind]! - ways
    const { source, drawn } = kinds[kind]!
    const known = new Map<number, Placing[]>()
    return {
      kinds: [kind, ...joining],
      source,
      placingsOf(left, wanted) {
        const enough = Math.min(left + 1, wanted)
        const key = (left * (left + 3)) / 2 + enough
        const placings =
          known.get(key) ??
          (drawn
            ? placingsOfCards(meter, left, Number(ways), Number(later))
            : placingsOfDice(meter, left, enough, ways, later))
        // Long lists are few, and too large to keep.
        if (left < 100) known.set(key, placings)
        return placings
      },
      handAfter: (others, left) => others.with(kind, left),
    }
  }

  /** With `level`, the dice placed so far are then read. */
  function advance({ kinds: moved, source, placingsOf, handAfter }: Move, level?: Level): void {
    const before = states
    const heldBefore = held.states
    states = new Map()
    held.states = 0
    let growth = 0
    const worth = level && score ? score(level.face) : 0
    const handsByOthers = new ByList<Hand[]>(() => [])
    before.forEach((hands, memory) => {
      const enough = reader.wanted(memory, source)
      const stepFor = memories.stepsFrom(memory, source, level)
      hands.forEach((sums, hand) => {
        if (reader.isSettled(memory, hand)) return finish(memory, hand, sums)
        const others = hand.slice()
        let inHand = 0
        for (let index = 0; index < moved.length; index++) {
          inHand += others[moved[index]!]!
          others[moved[index]!] = 0
        }
        const handsLeft = handsByOthers.at(others)
        const placings = placingsOf(inHand, enough)
        meter.spend(workPerHand + placings.length * (held.states > 300_000 ? COSTS.table : COSTS.visit))
        meter.reserve(
          heldBefore +
            held.states +
            held.finished +
            memories.size +
            placings.length * sums.size * roomPerBlock,
          0,
        )
        const factorWords = wordsOf(placings[placings.length >> 1]!.ways)
        spendOnBlocks(placings.length * sums.size, factorWords)
        growth = Math.max(growth, factorWords)
        for (let index = 0; index < placings.length; index++) {
          const { dice, left, ways } = placings[index]!
          const { next, tallied } = stepFor(dice)
          if (!next) continue
          if (!handsLeft[left]) {
            meter.spend(workPerHand)
            handsLeft[left] = handAfter(others, left)
          }
          let nextHands = states.get(next)
          if (!nextHands) states.set(next, (nextHands = new Map()))
          let into = nextHands.get(handsLeft[left])
          if (!into) nextHands.set(handsLeft[left], (into = new Map()))
          const { size } = into
          packing.add(into, sums, tallied && checked(tallied * worth, inquiry.span), ways)
          held.states += (into.size - size) * roomPerBlock + (size ? 0 : 7 + kinds.length / 8)
        }
      })
    })
    countWords += growth
  }

  for (const { hand, windows, weight } of starts)
    states.set(reader.first(windows), new Map([[hand, new Map([[0, weight]])]]))
  // A heap waits until the walk comes to one of its faces, so that a walk which ends early never takes it apart.
  const waiting = new Set(unthrown.values())
  for (const level of levels) {
    if (states.size === 0) break
    memories.turnTo(level)
    // A face that no die can show has no stages, and is still read.
    if (level.stages.length === 0) advance(STAY, level)
    for (const stage of level.stages) {
      for (const kind of [stage.kind, ...stage.joining]) {
        const makeUp = unthrown.get(kind)
        if (makeUp && waiting.delete(makeUp)) advance(throwing(makeUp))
      }
      advance(placing(stage), stage === level.stages.at(-1) ? level : undefined)
      massLeft[stage.kind]! -= stage.ways
    }
  }
  states.forEach((hands, memory) => hands.forEach((sums, hand) => finish(memory, hand, sums)))

  const outcomes: (readonly number[])[] = []
  const counts: bigint[] = []
  for (const { list: answers, value: sums } of finished.entries)
    packing.unpack(meter, sums, (sum, count) => {
      meter.spend(COSTS.visit + COSTS.copy * answers.length)
      meter.reserve(counts.push(count), words + answers.length)
      outcomes.push(score ? answers.with(reader.tallied, sum) : answers)
    })
  return { outcomes, counts, total }
}
