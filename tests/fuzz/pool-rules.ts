// Rules that use one named pool `p` in many ways at once, which the general generator seldom does.
import { chooser } from './generate.ts'

export const POOL_FORMS = new Set<string>()

export function generatePoolRule(random: (n: number) => number, sides: number) {
  const { pick, oneOf, forms } = chooser(random, POOL_FORMS)
  let fresh = 0
  const face = () => `${random(sides)}`
  const comparison = () => pick('=', '>=', '<=', '>', '<')
  const threshold = (depth) => (depth > 0 && random(2) === 1 ? `(${number(depth - 1)})` : face())
  const condition = (depth) => comparison() + threshold(depth)
  const amount = (depth) =>
    depth > 0 && random(3) === 1 ? `count(p, ${condition(depth - 1)})` : `${random(3)}`

  const ofFace = (name, depth) =>
    oneOf({
      pairs: () => `count(p, ${name}) / 2`,
      'width and height': () => `count(p, ${name}) * 10 + ${name}`,
      'set of a size': () => `if count(p, ${name}) ${condition(depth)} then ${name} else 0`,
      shifted: () => `${name} - ${face()}`,
      floored: () => `max(${name}, ${threshold(depth)})`,
      rerolled: () => `if ${name} ${condition(0)} then d2 else ${name}`,
      'may fail': () => `if count(p, ${name}) > 0 then 6 / count(p, ${name}) else 0`,
    })

  function pool(depth: number): string {
    if (depth === 0 || random(3) === 1) return 'p'
    const inner = () => pool(depth - 1)
    const name = `v${'abcdefghij'[fresh++ % 10]}`
    return oneOf({
      only: () => `only(${inner()}, ${condition(depth - 1)})`,
      without: () => `without(${inner()}, ${inner()})`,
      union: () => `{${inner()} + ${inner()}}`,
      'more dice': () => `{${inner()} + (count(p, ${face()}))d2}`,
      'fixed dice': () => `{${inner()} + {${face()}: 2}}`,
      keep: () => `{${inner()}}${pick('kh', 'kl', 'dh', 'dl')}(${amount(depth - 1)})`,
      choice: () => `(if ${number(depth - 1)} ${condition(0)} then ${inner()} else ${inner()})`,
      'each die': () => `(${ofFace(name, depth - 1)} for each ${name} in ${inner()})`,
      'each face': () => `(${ofFace(name, depth - 1)} for each ${name} in {1..${sides}})`,
    })
  }

  function number(depth: number): string {
    const about = () => pool(depth)
    return oneOf({
      total: () => `(${about()})`,
      count: () => `count(${about()}, ${condition(depth)})`,
      extreme: () => `${pick('highest', 'lowest')}(${about()})`,
      several: () => `${pick('highest', 'lowest', 'nth')}(${about()}, ${amount(depth)})`,
      pattern: () => `${pick('matches', 'distinct', 'straight')}(${about()})`,
      paired: () => `pairs(${about()}, ${comparison()}${about()})`,
      'every face': () =>
        `(${Array.from({ length: sides }, (_, index) => `count(p, ${index + 1}) ${comparison()} ${random(2)}`).join(pick(' and ', ' or '))})`,
    })
  }

  const text = oneOf({
    one: () => number(2),
    two: () => `${number(2)} ${pick('+', '-', '*')} ${number(1)}`,
    named: () => `m = ${number(0)}; m + ${number(1)} * (m ${condition(1)})`,
    'named view': () => `q = ${pool(2)}; highest(q, 2) - count(q, ${condition(1)})`,
  })
  return { text, forms }
}
