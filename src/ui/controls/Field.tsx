import type { ComponentChildren, JSX } from 'preact'
import { useId } from 'preact/hooks'

/** What ties a control to its label and to a complaint about it. */
interface Ties {
  id: string
  'aria-invalid': boolean
  'aria-describedby': string | undefined
}

interface Props {
  label: string
  hideLabel?: boolean | undefined
  complaint?: string | false | undefined
  children: (ties: Ties) => ComponentChildren
}

export function Field({ label, hideLabel, complaint, children }: Props): JSX.Element {
  const id = useId()
  const complaintId = complaint ? `${id}-complaint` : undefined
  return (
    <div class="field">
      <label for={id} class={hideLabel ? 'visually-hidden' : 'field-label'}>
        {label}
      </label>
      {children({ id, 'aria-invalid': Boolean(complaint), 'aria-describedby': complaintId })}
      {complaint && (
        <p id={complaintId} class="field-complaint" role="alert">
          {complaint}
        </p>
      )}
    </div>
  )
}
