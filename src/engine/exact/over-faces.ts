import { countOf } from './pools/questions.ts'
import { substitute } from './terms/binding.ts'
import { build } from './terms/build.ts'
import { boundIn, headOf, type Term, type Terms } from './terms/term.ts'

/**
 * A `for each` in counts of faces, which need no list of throws.
 * Over d2s, `10*x for each x in p` is `{10: (count(p, 1)), 20: (count(p, 2))}`.
 */
export function overFaces(terms: Terms, each: Term, faces: Iterable<number>): Term {
  const [pool, body] = each.parts as [Term, Term]
  const { span } = each
  const die = terms.term(headOf('variable', span, boundIn(each, 1)), [])
  const members = new Map<Term | number, [result: Term, faces: number[]]>()
  for (const face of faces) {
    const result = substitute(terms, body, new Map([[die, terms.number(face)]]))
    // A fresh roll cannot be folded, so the faces that lead to it are counted together.
    const key = result.random ? result : face
    if (!members.has(key)) members.set(key, [result, []])
    members.get(key)![1].push(face)
  }
  return build(
    terms,
    headOf('union', span),
    [...members.values()].map(([result, operand]) => {
      const count = countOf([{ relation: operand.length > 1 ? 'in' : '=', operand, texts: undefined }])
      const copies = build(terms, headOf('ask', span, terms.question(count)), [pool])
      return build(terms, headOf('repeat', span), [copies, result])
    }),
  )
}
