import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { nearestIndex } from '../../charts/distribution.ts'
import type { Interval } from '../../charts/frame.ts'
import { chance, type Chance } from '../../engine/core.ts'
import { divideBy } from '../../engine/stats/fraction.ts'
import { surveyOf } from '../../engine/stats/survey.ts'
import { doubtOf, isEstimate, markedChance } from '../../i18n/doubt.ts'
import type { Language } from '../../i18n/language.ts'
import { oddsMessages } from '../../i18n/messages/odds.ts'
import { formatCount, formatOutcome, formatRarity } from '../../i18n/numbers.ts'
import { classes } from '../classes.ts'
import { DataTable, type Row } from '../controls/DataTable.tsx'
import { useLanguage } from '../language.ts'
import type { Analysis } from '../work/jobs.ts'
import { FoldedTable } from './FoldedTable.tsx'

/** The row that a long table of outcomes opens at: the first that counts. */
export function openingRow(outcomes: readonly number[], counted: Interval | undefined): number {
  const end = counted?.find(Number.isFinite)
  return end === undefined ? 0 : nearestIndex(outcomes, end)
}

export function rowClass(
  outcome: number | string,
  counted?: Interval,
  rolled?: number | string,
): string | undefined {
  const counts = counted && typeof outcome === 'number' && outcome >= counted[0] && outcome <= counted[1]
  return classes('', { 'is-counted': counts, 'is-rolled': outcome === rolled })
}

/** Draws each row once and keeps it, so that moving the threshold in a long table stays quick. */
function rowDrawer({ odds, statistics }: Analysis, language: Language): (index: number) => Row {
  const drawn: Row[] = []
  const ofLargest = divideBy(surveyOf(odds).largest)
  // The caption says once that a table is an estimate.
  const doubt = { ...doubtOf(odds), sampling: undefined }
  const ways = odds.countsThrows
  const share = (found: Chance): string => markedChance(found, doubt, language, { padded: true })
  return (index) => {
    const outcome = odds.outcomes[index]!
    const exactly = { ways: odds.counts[index]!, total: odds.total }
    return (drawn[index] ??= {
      heading: formatOutcome(outcome, language),
      cells: [
        <>
          {ways && <td>{formatCount(exactly.ways, language)}</td>}
          <td class="with-bar">
            <svg aria-hidden="true">
              <rect width={`${(100 * ofLargest(exactly.ways)).toFixed(1)}%`} height="100%" />
            </svg>
            {share(exactly)}
          </td>
          {statistics && <td>{share(chance(odds, { atLeast: Number(outcome) }))}</td>}
          {statistics && <td>{share(chance(odds, { atMost: Number(outcome) }))}</td>}
          <td>{formatRarity(exactly, language)}</td>
        </>,
      ],
    })
  }
}

interface Props {
  analysis: Analysis & { label?: string }
  /** The outcomes that count. */
  counted?: Interval | undefined
  rolled?: number | string | undefined
  whole?: boolean | undefined
  /** Folds it away; a string names it there. */
  folded?: boolean | string
}

export function OddsTable({ analysis, counted, rolled, whole, folded }: Props): JSX.Element {
  const language = useLanguage()
  const words = oddsMessages[language]
  const { odds, statistics } = analysis
  const drawRow = useMemo(() => rowDrawer(analysis, language), [odds, language])
  const estimated = isEstimate(odds)
  const chances = statistics ? [words.exactly, words.atLeast, words.atMost] : [words.chance]
  const table = (
    <DataTable
      caption={(estimated ? `${words.estimate}: ` : '') + words.table(analysis.label ?? analysis.notation)}
      showCaption={estimated}
      columns={[
        words.result,
        ...(odds.countsThrows ? [estimated ? words.timesRolled : words.ways] : []),
        ...chances,
        words.oneInN,
      ]}
      rowCount={odds.outcomes.length}
      row={(index) => ({ ...drawRow(index), class: rowClass(odds.outcomes[index]!, counted, rolled) })}
      whole={whole}
      openAt={statistics ? openingRow(odds.outcomes, counted) : 0}
    />
  )
  if (!folded) return table
  return (
    <FoldedTable rowCount={odds.outcomes.length} name={folded === true ? undefined : folded}>
      {table}
    </FoldedTable>
  )
}
