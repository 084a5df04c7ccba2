import type { JSX } from 'preact'
import { Field } from './Field.tsx'

interface Props<Option extends string> {
  label: string
  options: readonly (readonly [value: Option, name: string])[]
  value: Option
  onChange: (option: Option) => void
  complaint?: string | undefined
}

export function Select<Option extends string>({
  label,
  options,
  value,
  onChange,
  complaint,
}: Props<Option>): JSX.Element {
  return (
    <Field label={label} complaint={complaint}>
      {(ties) => (
        <select
          {...ties}
          class="input"
          value={value}
          onChange={(event) => onChange(event.currentTarget.value as Option)}
        >
          {options.map(([option, name]) => (
            <option key={option} value={option}>
              {name}
            </option>
          ))}
        </select>
      )}
    </Field>
  )
}
