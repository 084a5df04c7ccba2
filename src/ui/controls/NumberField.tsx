import { useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { fieldMessages } from '../../i18n/messages/fields.ts'
import { formatNumber } from '../../i18n/numbers.ts'
import { readWholeNumber } from '../../i18n/typed-number.ts'
import { useLanguage } from '../language.ts'
import { useComplaint } from './complaints.ts'
import { Field } from './Field.tsx'

interface Props {
  label: string
  value: number
  onChange: (value: number) => void
  min?: number | undefined
  max?: number | undefined
  hideLabel?: boolean
}

const KEY_STEPS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 }

/** A whole number as people type it. What is not one, or is out of range, stays as typed and gets a message. */
export function NumberField(props: Props): JSX.Element {
  const language = useLanguage()
  const { label, value, onChange, min = -Number.MAX_SAFE_INTEGER, max = Number.MAX_SAFE_INTEGER } = props
  const words = fieldMessages[language]
  const draft = useSignal<string | undefined>(undefined)
  const typed = draft.value === undefined ? value : readWholeNumber(draft.value)
  const fits = (number: number): boolean => number >= min && number <= max

  useLayoutEffect(() => {
    if (typed !== value) draft.value = undefined
  }, [value])

  function type(text: string): void {
    draft.value = text
    const number = readWholeNumber(text)
    if (typeof number === 'number' && fits(number)) onChange(number)
  }

  function step(by: number): void {
    draft.value = undefined
    // A value from a link may be far outside the range, and one step brings it back.
    const next = Math.max(min, Math.min(max, value + by))
    if (next !== value) onChange(next)
  }

  const outOfRange = words.outOfRange(formatNumber(min, language), formatNumber(max, language))
  const complaint = typeof typed === 'number' ? !fits(typed) && outOfRange : typed !== 'empty' && words[typed]
  useComplaint(typed !== value)
  const stepper = (by: number, name: string, sign: string): JSX.Element => (
    <button
      type="button"
      tabIndex={-1}
      aria-label={`${name}: ${label}`}
      disabled={by > 0 ? value >= max : value <= min}
      onClick={() => step(by)}
    >
      {sign}
    </button>
  )
  return (
    <Field label={label} hideLabel={props.hideLabel} complaint={complaint}>
      {(ties) => (
        <div class="stepper">
          {stepper(-1, words.less, '−')}
          <input
            {...ties}
            type="text"
            // A phone's number pad has no minus sign.
            inputMode={min < 0 ? 'text' : 'numeric'}
            autocomplete="off"
            value={draft.value ?? String(value)}
            onInput={(event) => type(event.currentTarget.value)}
            onBlur={() => {
              if (typed === 'empty') draft.value = undefined
            }}
            onKeyDown={(event) => {
              const by = KEY_STEPS[event.key]
              if (!by) return
              event.preventDefault()
              step(by)
            }}
          />
          {stepper(1, words.more, '+')}
        </div>
      )}
    </Field>
  )
}
