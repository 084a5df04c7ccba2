// An author's tables and numbered lists that are meant to be rolled on.
import { chance, DiceError, odds, type Chance, type Distribution } from '../../src/engine/core.ts'
import { BUDGET } from '../../src/ui/work/solve.ts'
import { isPlainIn, pressable, ROLL } from './mark-rolls.ts'

export interface Entry {
  element: HTMLElement
  low: number
  high: number
  chance: Chance
}

export interface RandomTable {
  button: HTMLElement
  entries: Entry[]
  /** The results that have no entry, and those that have several. */
  gaps: number[]
  overlaps: number[]
}

type Range = [low: number, high: number]

/** `3`, `2–4`, `10+`, `96–00`, `≤3`. Zeros alone are the die's last face, unless the roll can give 0. */
export function readRange(cell: string, { outcomes }: Distribution): Range | undefined {
  const text = cell
    .normalize('NFKC')
    .replace(/[‐-―−]/g, '-')
    .replace(/\s+|\.$/g, '')
    .toLowerCase()
  const [, before, first, second, after] =
    /^(≤|<=|≥|>=)?(-?\d+)(?:(?:-|\.\.|to|do)(-?\d+)|(\+|-|or\w+|lub\p{L}+))?$/u.exec(text) ?? []
  if (!first) return undefined
  const [low, high] = [first, second ?? first].map((digits) =>
    /^0+$/.test(digits) && outcomes[0]! > 0 ? 10 ** digits.length : Number(digits),
  ) as Range
  const open = before ?? after
  return !open ? [low, high] : /≤|<|-|less|lower|mniej/.test(open) ? [-Infinity, high] : [low, Infinity]
}

function oddsOf(notation: string): Distribution | undefined {
  try {
    return odds(notation, { budget: BUDGET.keystroke }) as Distribution
  } catch (error) {
    if (!(error instanceof DiceError)) throw error
  }
}

function tableOf(
  button: HTMLElement,
  rows: readonly (readonly [HTMLElement, string])[],
): RandomTable | undefined {
  // Such a table means two d6 read as digits.
  if (/^1?[dk]66$/i.test(button.dataset.roll!) && /^\s*11/.test(rows[0]?.[1] ?? ''))
    button.dataset.roll = 'd6*10+d6'
  const found = oddsOf(button.dataset.roll!)
  const entries = rows.flatMap(([element, text]) => {
    const range = found && readRange(text, found)
    return range
      ? [{ element, low: range[0], high: range[1], chance: chance(found, { between: range }) }]
      : []
  })
  if (!found || 2 * entries.length <= rows.length) return undefined
  const hits = Map.groupBy(found.outcomes, (result) =>
    Math.min(2, entries.filter(({ low, high }) => low <= result && result <= high).length),
  )
  return { button, entries, gaps: hits.get(0) ?? [], overlaps: hits.get(2) ?? [] }
}

function ofTable({ rows: [head, ...rows] }: HTMLTableElement): RandomTable | undefined {
  const [button, other] = head?.cells[0]?.querySelectorAll<HTMLElement>(ROLL) ?? []
  return button && !other
    ? tableOf(
        button,
        rows.map((row) => [row, row.cells[0]?.textContent ?? '']),
      )
    : undefined
}

/** A list is rolled with the roll that introduces it, where that fits, and else with a die of its own length. */
function ofList(list: HTMLOListElement, verb: string, letter: string): RandomTable | undefined {
  const items = [...list.children].filter((item) => item instanceof HTMLLIElement)
  let number = list.start - 1
  const rows = items.map((item) => [item, String((number = item.value || number + 1))] as const)
  if (rows.length < 2 || list.reversed || list.parentElement!.closest('li')) return undefined
  const introducing = [...(list.previousElementSibling?.querySelectorAll<HTMLElement>(ROLL) ?? [])]
  const fitting = introducing
    .map((button) => tableOf(button, rows))
    .find((table) => table?.gaps.length === 0 && table.entries.every((entry) => entry.chance.ways))
  if (fitting || number !== rows.length) return fitting
  const die = letter + rows.length
  const button =
    items[0]!.querySelector<HTMLElement>(`${ROLL}[data-own]`) ?? pressable(die, `${verb} ${die}`, '')
  if (!button.parentNode) {
    // It stands in the margin above the list, and is no part of what is copied.
    button.style.cssText +=
      ';position:absolute;translate:0 -100%;padding:0 .4em;font-size:.75em;line-height:1.2;-webkit-user-select:none;user-select:none'
    button.dataset.own = ''
    items[0]!.prepend(button)
  }
  return tableOf(button, rows)
}

export function findTables(host: Element, verb: string, letter: string): RandomTable[] {
  return [...host.querySelectorAll('table, ol')].flatMap((element) => {
    if (!isPlainIn(host, element)) return []
    return (
      (element instanceof HTMLTableElement
        ? ofTable(element)
        : ofList(element as HTMLOListElement, verb, letter)) ?? []
    )
  })
}
