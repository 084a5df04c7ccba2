import type { Distribution } from '../../../src/engine/index.ts'

export function gcd(a: bigint, b: bigint): bigint {
  while (b) [a, b] = [b, a % b]
  return a
}

export function lowestTerms(counts: readonly bigint[]): bigint[] {
  const divisor = counts.reduce(gcd)
  return counts.map((count) => count / divisor)
}

/** Outcomes and counts in lowest terms: equal for equal odds, whatever their totals. */
export function shapeOf({ outcomes, counts }: Pick<Distribution<number | string>, 'outcomes' | 'counts'>) {
  return { outcomes: [...outcomes], counts: lowestTerms(counts) }
}

export function shapeOfTally(tally: Map<number, bigint>) {
  const outcomes = [...tally.keys()].sort((a, b) => a - b)
  return shapeOf({ outcomes, counts: outcomes.map((outcome) => tally.get(outcome)!) })
}

export const sum = (counts: readonly bigint[]): bigint => counts.reduce((a, b) => a + b, 0n)

/** The text whose SHA-256 a row of the ladder records. */
export function ladderText({ outcomes, counts }: Omit<Distribution<number | string>, 'total'>): string {
  return lowestTerms(counts)
    .map((count, index) => `${outcomes[index]}:${count.toString(16)}\n`)
    .join('')
}
