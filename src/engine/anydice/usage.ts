// What a function's body does with variables, as far as that shows without running it.
import type { Callable, Machine } from './machine.ts'
import {
  childrenOf,
  type Expression,
  type FunctionStatement,
  type Signature,
  type Statement,
} from './tree.ts'

const FRAMES_A_CALL = 8

export function countNodes(node: Expression): number {
  return childrenOf(node).reduce((nodes, child) => nodes + countNodes(child), 1)
}

export function usageOf(
  machine: Machine,
  { parameters, body }: FunctionStatement,
): NonNullable<Callable['own']> {
  const sets = new Set(parameters.map(({ name }) => machine.slotOf(name)))
  const reads = new Set<number>()
  const calls: { signature: Signature; set: ReadonlySet<number> }[] = []
  let deepest = 0

  /** `set` has the variables that are set on every way to here. */
  function read(node: Expression, set: ReadonlySet<number>, depth: number): void {
    if (node.kind === 'variable' && !set.has(machine.slotOf(node.name))) reads.add(machine.slotOf(node.name))
    if (node.kind === 'call') {
      calls.push({ signature: node.signature, set })
      deepest = Math.max(deepest, depth)
    }
    for (const child of childrenOf(node))
      read(child, set, depth + (node.kind === 'call' || node.kind === 'sequence' ? 3 : 1))
  }

  function including(set: ReadonlySet<number>, name: string): ReadonlySet<number> {
    const slot = machine.slotOf(name)
    sets.add(slot)
    machine.meter.spend(100 * set.size)
    machine.meter.reserve(set.size / 2, 0, true)
    return set.has(slot) ? set : new Set(set).add(slot)
  }

  function visit(statements: readonly Statement[], before: ReadonlySet<number>, depth: number): void {
    let set = before
    for (const statement of statements) {
      if ('value' in statement && typeof statement.value !== 'string') read(statement.value, set, depth)
      if (statement.kind === 'assign') set = including(set, statement.name)
      else if (statement.kind === 'loop') visit(statement.body, including(set, statement.name), depth + 2)
      else if (statement.kind === 'if') {
        for (const { test } of statement.branches) read(test, set, depth + 1)
        for (const inner of [...statement.branches.map((branch) => branch.body), statement.otherwise])
          visit(inner, set, depth + 2)
      }
    }
  }

  visit(body, new Set(sets), 0)
  return { sets: [...sets], reads, calls, frames: FRAMES_A_CALL + deepest }
}
