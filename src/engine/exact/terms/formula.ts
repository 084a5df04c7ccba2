// Arithmetic on values that are about to be known needs no term for each of them.
import { COSTS, type Meter } from '../meter.ts'
import { apply } from './arithmetic.ts'
import { isArithmetic, type Term } from './term.ts'

export type Formula = (values: readonly number[]) => number

/** The term as a function of the values of `unknowns`, if it is nothing but arithmetic on them. */
export function formulaOf(meter: Meter, term: Term, unknowns: readonly Term[]): Formula | undefined {
  if (term.random) return undefined
  const known = new Map<Term, Formula | undefined>(
    unknowns.map((unknown, index) => [unknown, (values) => values[index]!]),
  )

  function compile(inner: Term): Formula | undefined {
    if (inner.kind === 'number') return () => inner.detail
    if (!isArithmetic(inner)) return undefined
    meter.spend(COSTS.table + COSTS.visit * inner.parts.length)
    const parts: Formula[] = []
    for (const part of inner.parts) {
      if (!known.has(part)) known.set(part, compile(part))
      if (!known.get(part)) return undefined
      parts.push(known.get(part)!)
    }
    const work = COSTS.visit + COSTS.copy * parts.length
    // A part that stands in several places is worked out once for each list of values.
    let lastValues: readonly number[] | undefined
    let last = 0
    return (values) => {
      if (values === lastValues) return last
      meter.spend(work)
      last =
        inner.kind === 'if'
          ? parts[parts[0]!(values) ? 1 : 2]!(values)
          : apply(
              inner,
              parts.map((part) => part(values)),
            )
      lastValues = values
      return last
    }
  }

  return known.get(term) ?? compile(term)
}
