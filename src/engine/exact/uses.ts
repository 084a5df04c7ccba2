// How a term uses named pools: which of its questions can be answered now, and what else needs the dice.
import { COSTS, type Meter } from './meter.ts'
import { boundIn, isConstant, isView, roleOf, type Term, type Variables } from './terms/term.ts'

export interface Uses {
  /** The questions that can be answered now. */
  asks: Set<Term>
  /** Those of them that another name waits for. */
  awaited: Set<Term>
  /** Views of the pools that are used in some other way. */
  views: Set<Term>
  /** The `for each` terms that go through such a view. */
  eaches: Set<Term>
}

/** Whether a pool is made of named pools and of leaves alone, with all of its settings known. */
export function isReadyView(
  meter: Meter,
  pool: Term,
  variables: Variables,
  isLeaf: (pool: Term) => boolean = isConstant,
): boolean {
  meter.spend(COSTS.visit)
  if (pool.kind === 'pool-variable') return (pool.detail & variables) !== 0n
  if (!isView(pool) && pool.kind !== 'let-pool') return isLeaf(pool)
  return pool.parts.every((part, index) =>
    roleOf(pool, index) === 'setting'
      ? isConstant(part)
      : isReadyView(meter, part, variables | boundIn(pool, index), isLeaf),
  )
}

export function usesOf(meter: Meter, body: Term, pools: Variables): Uses {
  const uses: Uses = { asks: new Set(), awaited: new Set(), views: new Set(), eaches: new Set() }
  const seen = new Set<string>()
  function visit(term: Term, variables: Variables, awaited: boolean): void {
    if (!(term.free & variables)) return
    const key = `${term.id} ${awaited} ${variables === pools ? '' : variables}`
    if (seen.has(key)) return
    seen.add(key)
    meter.spend(COSTS.table + COSTS.visit * term.parts.length)
    const isReady = (pool: Term): boolean => isReadyView(meter, pool, variables)
    if (term.kind === 'each' && isReady(term.parts[0]!)) uses.eaches.add(term)
    if (term.kind === 'ask' && isReady(term.parts[0]!)) {
      uses.asks.add(term)
      if (awaited) uses.awaited.add(term)
    } else if (isReady(term)) uses.views.add(term)
    else
      term.parts.forEach((part, index) =>
        visit(part, variables & ~boundIn(term, index), awaited || (term.kind === 'let' && index === 0)),
      )
  }
  visit(body, pools, false)
  return uses
}
