// Any rule at all on the counts of many faces. The walk puts each count into the rule as it comes to that
// face, and remembers what remains of the rule, so throws that leave the same remainder are one state.
// `count(p, 6) > 0 and count(p, 5) > 0 and …` has two remainders at each face.
import { roughBitLength } from '../stats/fraction.ts'
import type { Span } from '../problems.ts'
import type { Distribution } from '../types.ts'
import { askedIn, type Named } from './asking.ts'
import { regroup } from './distribution.ts'
import type { Evaluation } from './evaluate.ts'
import { isFaceCount } from './face-counts.ts'
import type { Question } from './pools/questions.ts'
import { substitute, withValues } from './terms/binding.ts'
import { headOf, type Term } from './terms/term.ts'

/** The cases of `body`, by the answers to all of its `asks`. */
export function byRemainders(
  { meter, terms, asking }: Evaluation,
  named: Named,
  body: Term,
  asks: readonly Term[],
  span: Span,
): Distribution<Term> {
  // As questions they could be merged into new ones on the way, so variables stand in for them.
  const firstUnused = roughBitLength(body.free | body.bound) + 1
  const standIns = new Map(
    asks.map((ask, index) => [
      ask,
      terms.term(headOf('variable', span, 1n << BigInt(firstUnused + index)), []),
    ]),
  )
  const pool = asks.find(isFaceCount)!.parts[0]!
  const counts = asks.filter(isFaceCount).filter(({ parts }) => parts[0] === pool)
  const byFace = new Map(counts.map((count) => [count.detail.face!, standIns.get(count)!]))
  const others = asks.filter((ask) => !(counts as Term[]).includes(ask))
  const unknowns = others.map((ask) => standIns.get(ask)!)

  const remember = (remainder: Term): number => (asking.remainders.set(remainder.id, remainder), remainder.id)
  const start = remember(substitute(terms, body, standIns))
  const question: Question = {
    key: `remainder ${start} ${[...byFace].map(([face, { id }]) => [face, id])}`,
    cost: 1,
    start,
    faces: [...byFace.keys()],
    read(memory, face, dice) {
      const count = byFace.get(face)
      if (!count) return memory
      return remember(
        substitute(terms, asking.remainders.get(memory)!, new Map([[count, terms.number(dice)]])),
      )
    },
  }
  const joint = asking.all(named, [...others.map(askedIn), { question, pool }], span)
  const rests = new Map<number, (answers: readonly number[]) => Term>()
  return regroup(meter, joint, (answers) => {
    const id = answers.at(-1)!
    if (!rests.has(id)) rests.set(id, withValues(terms, asking.remainders.get(id)!, unknowns))
    return rests.get(id)!(answers)
  })
}
