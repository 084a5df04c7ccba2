import { render } from 'preact'
import { OPTION_NAMES } from '../src/calculation/options.ts'
import { readOptions } from '../src/calculation/read-options.ts'
import { Surroundings } from '../src/ui/Surroundings.tsx'
import type { Perform } from '../src/ui/work/jobs.ts'
import { createQueue } from '../src/ui/work/queue.ts'
import { Widget } from '../src/ui/embed/Widget.tsx'
import type { ShownRoll } from '../src/ui/roll/shown-roll.ts'
import { lineage, matchHost } from './host-look.ts'
import { Prose } from './prose/Prose.tsx'
import { startWorker } from './start-worker.ts'
import { inTurn, rushTurns } from './turns.ts'
import styles from './widget.css?inline'

/** `site` is the Kostka that served the script, where one did. */
export function defineElement(tag: string, perform: Perform, site: string | undefined): void {
  // A constructed sheet, since a strict content policy refuses <style>.
  const sheet = new CSSStyleSheet()
  sheet.replaceSync(styles)
  // All the widgets on a page share one worker, for rolls too.
  const submit = createQueue(startWorker, async () => perform)
  const queues = { odds: submit, rolls: submit, programs: submit }
  const viewport = new IntersectionObserver(
    (entries) => entries.forEach(({ target, isIntersecting }) => isIntersecting && (target as Dice).wake()),
    { rootMargin: '300px' },
  )

  const connected = new Set<Dice>()
  // Paper gets as many as can be drawn without freezing the page. The others print the content that they wrap.
  addEventListener('beforeprint', () => {
    connected.forEach((element) => element.wake())
    rushTurns()
  })

  class Dice extends HTMLElement {
    static observedAttributes = OPTION_NAMES
    readonly #root = document.createElement('span')
    /** Shows the wrapped content, outside the root so that it keeps the page's styles. */
    readonly #text = document.createElement('slot')
    #connection: AbortController | undefined
    /** It has come near the screen. */
    #wanted = false
    #awake = false
    #drawDue = false

    constructor() {
      super()
      const shadow = this.attachShadow({ mode: 'open' })
      shadow.adoptedStyleSheets = [sheet]
      shadow.append(this.#root)
      this.#root.className = 'probe'
      // Keeps the `title` option from becoming a tooltip.
      this.#root.title = ''
    }

    connectedCallback(): void {
      this.#connection = new AbortController()
      const { signal } = this.#connection
      // The author's own text has no box of ours to come into view.
      this.addEventListener('focusin', () => this.wake(), { signal })
      // The stylesheet gives the root a transition, which tells of any change to the colour it inherits.
      this.#root.addEventListener('transitionend', () => this.#match(), { signal })
      addEventListener('transitionend', ({ target }) => (target as Element).contains(this) && this.#match(), {
        signal,
      })
      connected.add(this)
      viewport.observe(this)
      this.attributeChangedCallback()
    }

    disconnectedCallback(): void {
      this.#connection?.abort()
      connected.delete(this)
      viewport.unobserve(this)
      this.attributeChangedCallback()
    }

    /** Draws once for several changes, and lets an element that is only moved keep its state. */
    attributeChangedCallback(): void {
      this.#showText()
      if (this.#drawDue) return
      this.#drawDue = true
      inTurn(() => this.#draw())
    }

    wake(): void {
      this.#wanted = true
      if (this.#awake) inTurn(() => this.#match())
      else this.attributeChangedCallback()
    }

    /** Until a block comes near the screen, it works nothing out and shows what it wraps. Says whether it waits. */
    #showText(): boolean {
      const view = this.getAttribute('view')?.trim().toLowerCase()
      const waits = !this.#awake && view !== 'prose' && view !== 'inline'
      this.#text.classList.toggle('is-waiting', waits)
      if (!waits && view !== 'prose') this.#text.remove()
      else if (!this.#text.parentNode) this.#root.before(this.#text)
      return waits
    }

    #match(): void {
      if (this.#awake) matchHost(this, this.#root)
    }

    #draw(): void {
      this.#drawDue = false
      if (!this.isConnected) return render(null, this.#root)
      const waking = this.#wanted && !this.#awake
      this.#awake = this.#wanted
      if (waking) {
        this.#match()
        // A snippet's height only kept the place. An author's own stays.
        if (this.style.minHeight.includes('--kostka-room')) this.style.minHeight = ''
      }
      if (this.#showText()) return render(null, this.#root)
      const options = readOptions((name) => this.getAttribute(name))
      const pageLanguage = lineage(this).find((element) => element.getAttribute('lang'))
      const announce = ({ notation, values, result, terms }: ShownRoll): boolean =>
        this.dispatchEvent(
          new CustomEvent('kostka-roll', {
            bubbles: true,
            composed: true,
            detail: structuredClone({ notation, values, result, terms }),
          }),
        )
      const { view } = options.calculation
      this.toggleAttribute('data-inline', view === 'inline')
      const props = { ...options, site, onRoll: announce }
      render(
        <Surroundings
          language={options.calculation.language ?? (pageLanguage?.matches(':lang(pl)') ? 'pl' : 'en')}
          queues={queues}
        >
          {view === 'prose' ? <Prose {...props} host={this} /> : <Widget {...props} />}
        </Surroundings>,
        this.#root,
      )
    }
  }
  customElements.define(tag, Dice)
}
