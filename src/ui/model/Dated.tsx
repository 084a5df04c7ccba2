import type { ComponentChildren, JSX } from 'preact'
import { titleOf, type Calculation } from '../../calculation/calculation.ts'
import { describeSettings } from '../../calculation/describe.ts'
import { oddsMessages } from '../../i18n/messages/odds.ts'
import { abridge } from '../charts/Plot.tsx'
import { classes } from '../classes.ts'
import { useLanguage } from '../language.ts'

interface Props {
  outOfDate: boolean
  /** What the figures do belong to. */
  asked?: Calculation | undefined
  children: ComponentChildren
}

/** Figures, dimmed and flagged while they are out of date. The flag takes no room, so nothing moves. */
export function Dated({ outOfDate, asked, children }: Props): JSX.Element {
  const language = useLanguage()
  const words = oddsMessages[language]
  function question(): string | undefined {
    const parts = asked && [asked.title ? '' : abridge(titleOf(asked), 40), describeSettings(asked, language)]
    return parts?.filter(Boolean).join(' · ')
  }
  return (
    <div class="dated">
      <p class="dated-flag">
        {outOfDate && (
          <span>
            <b>{words.outOfDate}</b> {question() && `${words.showing} ${question()}`}
          </span>
        )}
      </p>
      <div class={classes('stack', { 'is-stale': outOfDate })}>{children}</div>
    </div>
  )
}
