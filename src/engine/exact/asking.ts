// Puts the questions in terms to the methods for pools, and remembers their answers.
import type { Keep } from '../plan/plan.ts'
import { descending } from '../plan/pools.ts'
import { checkCount } from '../plan/rules.ts'
import type { Span } from '../problems.ts'
import type { Distribution } from '../types.ts'
import { explodingDie, keyOf, plainDie, throwOf, type Die } from './die.ts'
import { addTo, certain, fromTally, mapOutcomes, regroup, type Tally } from './distribution.ts'
import type { Evaluation } from './evaluate.ts'
import { COSTS, type Meter } from './meter.ts'
import type { Heap, Inquiry, View } from './pools/inquiry.ts'
import { answerAll, answerOne } from './pools/methods.ts'
import { TOTAL, type Question } from './pools/questions.ts'
import { kindsOf } from './pools/stages.ts'
import { add } from './sums.ts'
import { keepIn, ruleOf } from './terms/pools.ts'
import { isView, numberIn, valuesIn, type Term, type TermOf, type Variables } from './terms/term.ts'

/** What each named pool stands for. */
export type Named = ReadonlyMap<Variables, Term>

interface Asked {
  question: Question
  pool: Term
}

export const askedIn = (ask: Term): Asked => ({
  question: (ask as TermOf<'ask'>).detail,
  pool: ask.parts[0]!,
})

const isLeaf = (pool: Term): boolean =>
  !isView(pool) && !['pool-variable', 'let-pool', 'known'].includes(pool.kind)

type Answers = Distribution<readonly number[]>

/** The odds of the later answers, given each value of the first `count`. */
function groupedByFirst(meter: Meter, joint: Answers, count: number): Map<string, Answers> {
  if (count === 0) return new Map([['', joint]])
  meter.spend(joint.counts.length * COSTS.table)
  const groups = new Map<string, { outcomes: number[][]; counts: bigint[]; total: bigint }>()
  joint.outcomes.forEach((answers, row) => {
    const key = answers.slice(0, count).join()
    if (!groups.has(key)) groups.set(key, { outcomes: [], counts: [], total: 0n })
    const group = groups.get(key)!
    group.outcomes.push(answers.slice(count))
    group.counts.push(joint.counts[row]!)
    group.total += joint.counts[row]!
  })
  return groups
}

/** An inquiry as it is put together. Questions whose answers are already known come first. */
class Draft implements Inquiry {
  readonly views: View[] = []
  readonly asked: Inquiry['asked'][number][] = []
  readonly known: number[] = []
  readonly span: Span
  /** Equal for drafts that one walk answers. */
  key = ''
  private readonly asking: Asking

  constructor(asking: Asking, named: Named, asked: readonly Asked[], span: Span) {
    this.asking = asking
    this.span = span
    const seen = new Map<Term | Variables, number>()
    for (const [variable, pool] of named) seen.set(variable, this.viewOf(pool, new Map()))
    const views = asked.map(({ pool }) => this.viewOf(pool, seen))
    asked.forEach(({ question }, index) => this.ask(question, views[index]!))
  }

  private ask(question: Question, view: number, wanted?: number): void {
    this.asked.push({ question, view, wanted })
    this.key += `${view}?${question.key}=${wanted};`
  }

  private add(view: View, key: string): number {
    this.asking.evaluation.meter.spend(COSTS.table + key.length)
    this.asking.evaluation.meter.reserve(this.views.length, 40)
    this.key += `${view.kind} ${view.of} ${key};`
    return this.views.push(view) - 1
  }

  private source(leaves: readonly Term[]): number {
    const { meter } = this.asking.evaluation
    const heaps = new Map<string | number, Heap>()
    leaves.forEach((leaf, index) => {
      const heap = this.asking.heapOf(leaf)
      // As heaps of their own, equal exploding dice would each have their make-up decided.
      const key = heap.die.kinds.length > 1 && leaves.length > 1 ? keyOf(meter, heap.die) : index
      const alike = heaps.get(key)
      heaps.set(key, alike ? { ...heap, count: add(meter, alike.count, heap.count) } : heap)
    })
    return this.add({ kind: 'source', of: [], heaps: [...heaps.values()] }, leaves.map(({ id }) => id).join())
  }

  private viewOf(pool: Term, seen: Map<Term | Variables, number>): number {
    const view = seen.get(pool.kind === 'pool-variable' ? pool.detail : pool) ?? this.newView(pool, seen)
    if (!pool.random) seen.set(pool, view)
    return view
  }

  private newView(pool: Term, seen: Map<Term | Variables, number>): number {
    const viewOf = (part: Term): number => this.viewOf(part, seen)
    const { parts } = pool
    switch (pool.kind) {
      case 'known': {
        const { variable, asks, answers, isAlone } = pool.detail
        const view = viewOf(parts[0]!)
        const own = new Map<Term | Variables, number>([[variable, view]])
        asks.map(askedIn).forEach(({ question, pool: about }, index) => {
          this.ask(question, this.viewOf(about, own), isAlone ? answers[index] : undefined)
        })
        this.known.push(...answers)
        return view
      }
      case 'let-pool': {
        // What is known of other terms may rest on another meaning of this name.
        const named = new Map([...seen].filter(([key]) => typeof key === 'bigint'))
        return this.viewOf(parts[1]!, named.set(pool.detail, viewOf(parts[0]!)))
      }
      case 'union': {
        const leaves = parts.filter(isLeaf)
        const of = [
          ...parts.filter((part) => !isLeaf(part)).map(viewOf),
          ...(leaves.length > 0 ? [this.source(leaves)] : []),
        ]
        return of.length === 1 ? of[0]! : this.add({ kind: 'union', of }, '')
      }
      case 'keep': {
        const keeps: Keep<number>[] = []
        let inner: Term = pool
        for (; inner.kind === 'keep'; inner = inner.parts[0]!)
          keeps.unshift(keepIn(inner.detail, inner.parts[1]!))
        return this.add({ kind: 'keep', of: [viewOf(inner)], keeps }, JSON.stringify(keeps))
      }
      case 'only': {
        const { id } = this.asking.evaluation.terms.term(pool, [parts[1]!])
        return this.add(
          { kind: 'only', of: [viewOf(parts[0]!)], score: pool.detail(valuesIn(parts[1]!)) },
          `${id}`,
        )
      }
      case 'without':
        return this.add({ kind: 'without', of: parts.map(viewOf) }, '')
      case 'paired':
        return this.add({ kind: 'paired', of: parts.map(viewOf), comparison: pool.detail }, pool.detail)
      default:
        return this.source([pool])
    }
  }
}

export class Asking {
  readonly evaluation: Evaluation
  /** By their ids, which are a walk's memory of them. */
  readonly remainders = new Map<number, Term>()
  private readonly heaps = new Map<Term, Heap>()
  /** By draft, then by the answers that were already known. */
  private readonly answered = new Map<string, Map<string, Answers>>()
  /** Each list of dice is a shorter list and a run of one face. Its place here is a walk's memory of it. */
  private readonly lists: number[][] = [[]]
  private readonly listPlaces = new Map<string, number>()

  constructor(evaluation: Evaluation) {
    this.evaluation = evaluation
  }

  private dieOf({ detail: node, parts }: TermOf<'dice'>, isThrown: boolean): Die {
    const { meter, cuts, plan } = this.evaluation
    const rule = ruleOf(meter, node, parts)
    const faces = throwOf(meter, rule, node.rerollOnce.length)
    if (!rule.explosion)
      return plainDie(node.clamps.length > 0 ? mapOutcomes(meter, faces, rule.clamp) : faces)
    const depth = plan.explodeDepth
    const { die, exploding } = explodingDie(meter, rule, faces, depth)
    if (isThrown)
      cuts.note('explosion-cut', node.span, {
        depth,
        ways: meter.raise(exploding, depth),
        total: meter.raise(faces.total, depth),
      })
    return die
  }

  private newHeap(leaf: Term): Heap {
    const { meter } = this.evaluation
    if (leaf.kind === 'draw' || leaf.kind === 'fixed') {
      const deck = leaf.kind === 'draw' ? leaf.parts[1]! : leaf
      const copies: Tally = new Map()
      meter.spend(COSTS.visit * deck.parts.length)
      for (const card of valuesIn(deck)) addTo(copies, card, 1n)
      const cards = leaf.kind === 'draw' ? numberIn(leaf.parts[0]!) : deck.parts.length
      return {
        die: plainDie(fromTally(meter, copies, BigInt(deck.parts.length))),
        count: certain(cards),
        drawn: true,
      }
    }
    const count = this.evaluation.oddsOf(leaf.parts[0]!)
    const span = leaf.kind === 'dice' ? leaf.detail.count.span : leaf.span
    // A group may hold more equal members than one term may have dice.
    if (leaf.parts[0]!.kind !== 'number') for (const end of [0, -1]) checkCount(count.outcomes.at(end)!, span)
    const isThrown = count.outcomes.at(-1)! > 0
    if (leaf.kind === 'dice') return { die: this.dieOf(leaf, isThrown), count, drawn: false }
    return {
      die: plainDie(isThrown ? this.evaluation.oddsOf(leaf.parts[1]!) : certain(0)),
      count,
      drawn: false,
    }
  }

  heapOf(leaf: Term): Heap {
    if (!this.heaps.has(leaf)) {
      const heap = this.newHeap(leaf)
      for (const kind of heap.die.kinds) this.evaluation.meter.retain(kind)
      this.heaps.set(leaf, heap)
    }
    return this.heaps.get(leaf)!
  }

  /** Raises the errors of a pool, whether or not anything is asked about it. */
  viewsOf(pool: Term): View[] {
    return new Draft(this, new Map([[0n, pool]]), [], pool.span).views
  }

  /** Every face that a view of named pools may show. */
  facesOf(named: Named, pool: Term): Set<number> {
    const kinds = kindsOf(new Draft(this, named, [{ question: TOTAL, pool }], pool.span))
    for (const { faces } of kinds) this.evaluation.meter.spend(COSTS.table * faces.counts.length)
    return new Set(kinds.flatMap(({ faces }) => faces.outcomes))
  }

  /** A rough ceiling on the sets of dice that a pool can come to. */
  countThrows(pool: Term): number {
    let throws = 1
    for (const view of this.viewsOf(pool))
      for (const { die, count } of view.kind === 'source' ? view.heaps : []) {
        const chains = die.shapes.length * die.kinds.reduce((sum, { counts }) => sum + counts.length, 0)
        for (let dice = count.outcomes.at(-1)!; dice > 0; dice--) throws *= (chains + dice - 1) / dice
      }
    return throws
  }

  one(asked: Asked, span: Span): Distribution {
    const { meter } = this.evaluation
    if (!asked.pool.conditioned) return answerOne(meter, new Draft(this, new Map(), [asked], span))
    return mapOutcomes(meter, this.all(new Map(), [asked], span), ([answer]) => answer!)
  }

  /** The joint odds of the answers, given all that is known about the pools. */
  all(named: Named, asked: readonly Asked[], span: Span): Answers {
    const { meter } = this.evaluation
    const draft = new Draft(this, named, asked, span)
    if (draft.asked.length === 0) return certain([])
    let byKnown = this.answered.get(draft.key)
    if (!byKnown) {
      const joint = answerAll(meter, draft)
      meter.retain(joint)
      meter.reserve(joint.counts.length, draft.asked.length, true)
      this.answered.set(draft.key, (byKnown = groupedByFirst(meter, joint, draft.known.length)))
    }
    return byKnown.get(draft.known.join())!
  }

  /** Every set of dice that a pool can come to: the last resort, as there can be very many. */
  everyThrow(pool: Term): Distribution<Term> {
    if (pool.kind === 'fixed') return certain(pool)
    const { meter, terms } = this.evaluation
    const { lists, listPlaces } = this
    const read: Question['read'] = (list, face, dice) => {
      if (dice === 0) return list
      const key = `${list} ${face} ${dice}`
      meter.spend(2 * COSTS.table)
      if (!listPlaces.has(key)) {
        const length = lists[list]!.length + dice
        meter.spend(COSTS.table + COSTS.copy * length)
        meter.reserve(1, 20 + length, true)
        listPlaces.set(key, lists.push(lists[list]!.concat(new Array<number>(dice).fill(face))) - 1)
      }
      return listPlaces.get(key)!
    }
    const throws = this.all(new Map(), [{ question: { key: 'list', cost: 1, read }, pool }], pool.span)
    return regroup(meter, throws, ([list]) => terms.fixed(descending(lists[list!]!)))
  }
}
