import { useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import { Field } from '../../../ui/controls/Field.tsx'

interface Props {
  label: string
  value: string
  onChange: (text: string) => void
  /** What is wrong with a text, if anything. Such a text stays in the field and is not passed on. */
  complaintAbout?: (text: string) => string | undefined
}

/** Keeps the text as typed while it has the focus, since what is stored may be tidied. */
export function TextField({ label, value, onChange, complaintAbout }: Props): JSX.Element {
  const draft = useSignal<string | undefined>(undefined)
  const complaint = draft.value === undefined ? undefined : complaintAbout?.(draft.value)
  return (
    <Field label={label} complaint={complaint}>
      {(ties) => (
        <input
          {...ties}
          class="input"
          autocomplete="off"
          value={draft.value ?? value}
          onInput={({ currentTarget: { value: text } }) => {
            draft.value = text
            if (!complaintAbout?.(text)) onChange(text)
          }}
          onBlur={() => {
            if (!complaint) draft.value = undefined
          }}
        />
      )}
    </Field>
  )
}
