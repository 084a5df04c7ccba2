import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import type { Frame } from '../../charts/frame.ts'
import { sweepMessages } from '../../i18n/messages/sweep.ts'
import { formatNumber } from '../../i18n/numbers.ts'
import { percent, Stretched } from '../charts/Plot.tsx'
import { DataTable, type Row } from '../controls/DataTable.tsx'
import { useLanguage } from '../language.ts'
import { drawingOf, summaryHeadings, summaryOf, type Family } from './family.ts'

const MOST_TICKS = 6

const ticksOf = ({ xTicks }: Frame): Frame['xTicks'] =>
  xTicks.filter((_, index) => index % Math.ceil(xTicks.length / MOST_TICKS) === 0)

export function MemberPlot({ outline, frame }: { outline: string | undefined; frame: Frame }): JSX.Element {
  return (
    <>
      {ticksOf(frame).map(({ at }) => (
        <line class="grid" x1={percent(at)} x2={percent(at)} y2="100%" />
      ))}
      <Stretched>{outline && <path class="member" d={outline} />}</Stretched>
    </>
  )
}

export function FamilyScale({ frame }: { frame: Frame }): JSX.Element {
  const language = useLanguage()
  return (
    <>
      {ticksOf(frame).map(({ value, at }, index) => (
        <text
          class={index % 2 ? 'is-minor' : undefined}
          x={percent(at)}
          y="100%"
          dy="-3"
          text-anchor="middle"
        >
          {formatNumber(value, language)}
        </text>
      ))}
    </>
  )
}

export function FamilyView({ family }: { family: Family }): JSX.Element {
  const language = useLanguage()
  const words = sweepMessages[language]
  const { frame, outlines } = useMemo(() => drawingOf(family), [family])
  const scale = (
    <>
      <span class="visually-hidden">{words.family}</span>
      <svg class="family-scale" aria-hidden="true">
        <FamilyScale frame={frame} />
      </svg>
    </>
  )
  const row = (index: number): Row => ({
    heading: <span class="member-name">{family.members[index]!.label}</span>,
    cells: [
      <td class="family-plot">
        <svg aria-hidden="true">
          <MemberPlot outline={outlines[index]} frame={frame} />
        </svg>
      </td>,
      ...summaryOf(family.members[index]!, language),
    ],
  })
  return (
    <div class="family">
      <DataTable
        caption={words.caption(words.family, family.heading)}
        columns={[family.heading, scale, ...summaryHeadings(family, language)]}
        rowCount={family.members.length}
        row={row}
        whole
      />
      <small>{words.scale(formatNumber(frame.yTicks.at(-1)!.value, language))}</small>
    </div>
  )
}
