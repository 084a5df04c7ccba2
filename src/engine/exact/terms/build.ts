// Makes terms in their simplest form, so that cases which come to the same thing are the same term.
import { DiceError } from '../../problems.ts'
import { buildArithmetic } from './arithmetic.ts'
import { bind } from './binding.ts'
import { buildPool, buildQuestion } from './pools.ts'
import { headOf, numberIn, type Head, type Term, type Terms } from './term.ts'

function simplified(terms: Terms, head: Head, parts: readonly Term[]): Term | undefined {
  const first = parts[0]!
  switch (head.kind) {
    case 'sum':
    case 'negate':
    case 'max':
    case 'min':
    case 'abs':
    case 'product':
    case 'compare':
      return buildArithmetic(terms, head, parts)
    case 'if':
      return first.kind === 'number' ? parts[numberIn(first) ? 1 : 2] : undefined
    case 'let':
    case 'let-pool':
      return bind(terms, head, first, parts[1]!)
    case 'asking':
    case 'ask':
      return buildQuestion(terms, head, parts)
    default:
      return buildPool(terms, head, parts)
  }
}

/** An error records its stack. */
const THROWING = 20_000

/** An error as a term, since it may stand in a branch that is never taken. */
export function failure(terms: Terms, error: unknown): Term {
  if (!(error instanceof DiceError) || error.code === 'too-complex') throw error
  terms.meter.spend(THROWING)
  return terms.term(headOf('fail', error.span, error), [])
}

export function build(terms: Terms, head: Head, parts: readonly Term[]): Term {
  try {
    return simplified(terms, head, parts) ?? terms.term(head, parts)
  } catch (error) {
    return failure(terms, error)
  }
}
