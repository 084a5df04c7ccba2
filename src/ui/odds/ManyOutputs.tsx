import { useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import { sweepMessages } from '../../i18n/messages/sweep.ts'
import { Checkbox } from '../controls/Checkbox.tsx'
import { DataTable } from '../controls/DataTable.tsx'
import { useLanguage } from '../language.ts'
import { summaryHeadings, summaryOf, type Family } from '../sweep/family.ts'
import { FamilyView } from '../sweep/FamilyView.tsx'
import type { ViewProps } from './OddsView.tsx'
import { ThresholdControls } from './ThresholdCheck.tsx'

/** More outputs than one chart can tell apart: a family with its summary, or that summary on its side. */
export function ManyOutputs({ family, check, onCheck }: ViewProps & { family: Family }): JSX.Element {
  const language = useLanguage()
  const isTurned = useSignal(false)
  const headings = summaryHeadings(family, language)
  const columns = isTurned.value ? family.members.map((member) => summaryOf(member, language)) : []
  return (
    <>
      <ThresholdControls check={check!} onChange={onCheck} />
      <Checkbox
        label={sweepMessages[language].turned}
        checked={isTurned.value}
        onChange={(isOn) => (isTurned.value = isOn)}
      />
      {isTurned.value ? (
        <DataTable
          caption={family.heading}
          columns={[family.heading, ...family.members.map(({ label }) => label)]}
          rowCount={headings.length}
          row={(index) => ({
            heading: headings[index],
            cells: columns.map((figures) => figures[index] ?? ''),
          })}
        />
      ) : (
        <FamilyView family={family} />
      )}
    </>
  )
}
