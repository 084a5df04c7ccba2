// Names in terms: putting values in their place, and keeping each name as close to its uses as it can be.
import { COSTS } from '../meter.ts'
import { build, failure } from './build.ts'
import { formulaOf } from './formula.ts'
import {
  boundIn,
  headOf,
  isConstant,
  isLet,
  isView,
  roleOf,
  type Head,
  type Term,
  type Terms,
  type Variables,
} from './term.ts'

/** Replaces variables, or questions about them, wherever those variables keep their meaning. */
export function substitute(terms: Terms, term: Term, replacements: ReadonlyMap<Term, Term>): Term {
  let variables = 0n
  for (const { free } of replacements.keys()) variables |= free
  const done = new Map<Term, Term>()
  terms.meter.spend(2 * COSTS.build + COSTS.visit * replacements.size)

  function visitHidden(part: Term, hidden: Variables): Term {
    return substitute(terms, part, new Map([...replacements].filter(([{ free }]) => !(free & hidden))))
  }

  function visit(inner: Term): Term {
    if (!inner.free || !(inner.free & variables)) return inner
    let result = replacements.get(inner) ?? done.get(inner)
    if (result) return result
    terms.meter.spend(COSTS.visit * (2 + inner.parts.length))
    const test = inner.kind === 'if' ? visit(inner.parts[0]!) : undefined
    if (test?.kind === 'number') result = visit(inner.parts[test.detail ? 1 : 2]!)
    else {
      const parts = inner.parts.slice()
      const mayHide = inner.bound && inner.bound & variables
      for (let index = 0; index < parts.length; index++) {
        const hidden = mayHide && boundIn(inner, index) & variables
        parts[index] = hidden ? visitHidden(parts[index]!, hidden) : visit(parts[index]!)
      }
      result = build(terms, inner, parts)
    }
    done.set(inner, result)
    return result
  }

  return visit(term)
}

/** What is left of `body` once the `unknowns` have values. */
export function withValues(
  terms: Terms,
  body: Term,
  unknowns: readonly Term[],
): (values: readonly number[]) => Term {
  const formula = formulaOf(terms.meter, body, unknowns)
  if (formula)
    return (values) => {
      try {
        return terms.number(formula(values))
      } catch (error) {
        return failure(terms, error)
      }
    }
  return (values) => {
    const replacements = new Map<Term, Term>()
    unknowns.forEach((unknown, index) => replacements.set(unknown, terms.number(values[index]!)))
    return substitute(terms, body, replacements)
  }
}

export function variableOf(terms: Terms, { kind, detail, span }: Head & { kind: 'let' | 'let-pool' }): Term {
  return terms.term(headOf(kind === 'let' ? 'variable' : 'pool-variable', span, detail), [])
}

/** Whether each use can have a copy of the value. */
function isCopyable(value: Term, body: Term): boolean {
  if (isConstant(value)) return true
  const renames = value.kind === 'variable' || value.kind === 'pool-variable' || isView(value)
  return renames && !value.random && !value.risky && !(value.free & body.bound)
}

function usersOf(body: Term, variable: Variables): number[] {
  const users: number[] = []
  for (let index = 0; index < body.parts.length; index++)
    if (body.parts[index]!.free & variable && !(boundIn(body, index) & variable)) users.push(index)
  return users
}

/** `body`, in which the variable is one roll of `value`. What does not use the name stays independent of it. */
export function bind(
  terms: Terms,
  head: Head & { kind: 'let' | 'let-pool' },
  value: Term,
  body: Term,
): Term | undefined {
  const variable = head.detail
  if (!(body.free & variable)) return value.risky && !isConstant(value) ? undefined : body
  if (body.parts.length === 0) return value
  if (isCopyable(value, body)) return substitute(terms, body, new Map([[variableOf(terms, head), value]]))
  if (body.entangled & variable) return undefined

  terms.meter.spend(COSTS.build + COSTS.visit * body.parts.length)
  const users = usersOf(body, variable)
  const within = (part: Term): Term => build(terms, head, [value, part])
  if (users.length === 1) {
    const index = users[0]!
    const role = roleOf(body, index)
    const movable =
      (role === 'once' || (role === 'maybe' && !value.risky)) && !(boundIn(body, index) & value.free)
    if (!movable) return undefined
    // Two names that only changed places would go on doing so.
    const swaps = isLet(body) && index === 1
    const inner = swaps ? bind(terms, head, value, body.parts[1]!) : within(body.parts[index]!)
    if (!inner) return undefined
    const stays = isLet(inner) && inner.detail === variable
    // A `for each` over a named pool is folded together with what is asked of it.
    const folds =
      stays && inner.kind === 'let-pool' && inner.parts[1]!.bound && (body.kind === 'ask' || isView(body))
    return (stays && swaps) || folds ? undefined : build(terms, body, body.parts.with(index, inner))
  }
  if (!['sum', 'max', 'min'].includes(body.kind) || users.length === body.parts.length) return undefined
  const others = body.parts.filter(({ free }) => !(free & variable))
  return build(terms, body, [
    ...others,
    within(
      build(
        terms,
        body,
        users.map((index) => body.parts[index]!),
      ),
    ),
  ])
}
