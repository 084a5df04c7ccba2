import { expect, test } from 'vitest'
import { DiceError, findRolls, odds } from '../../../src/engine/index.ts'
import pasted from '../../cases/pasted.json'
import { shapeOf } from '../exact/helpers.ts'

function meet(notation, options) {
  try {
    const result = odds(notation, options)
    return { result, remarks: result.notices.filter(({ cut }) => !cut) }
  } catch (error) {
    if (!(error instanceof DiceError)) throw error
    return { remarks: [error] }
  }
}

const suggestionsOf = (remarks) =>
  remarks.flatMap(({ suggestion, suggestions }) => suggestions ?? suggestion ?? [])

test.for(pasted.filter(({ offers }) => offers))(
  '$kind: $notation offers $offers',
  ({ notation, options, offers }) => {
    const { result, remarks } = meet(notation, options)
    const readings = [result, ...suggestionsOf(remarks).map((suggestion) => meet(suggestion, options).result)]
    expect(readings.filter(Boolean).map(shapeOf)).toContainEqual(shapeOf(odds(offers)))
  },
)

test.for(pasted.filter(({ warns }) => warns))('$kind: $notation gets a warning', ({ notation, options }) => {
  expect(meet(notation, options).remarks).not.toEqual([])
})

test.for(pasted.filter(({ quiet }) => quiet))('$kind: $notation gets no remark', ({ notation, options }) => {
  expect(meet(notation, options).remarks).toEqual([])
})

test.for(pasted.filter(({ noSuggestion }) => noSuggestion))(
  '$kind: $notation is refused with no guess',
  ({ notation, options }) => {
    const { result, remarks } = meet(notation, options)
    expect(result).toBeUndefined()
    expect(suggestionsOf(remarks)).toEqual([])
  },
)

test.for(['!', 'r', '!3!'])(
  'a held key, as in d6%s…, is refused without trying every way to split it',
  (key) => {
    const typed = `d6${key.repeat(80)}ż`
    expect(() => odds(typed)).toThrow(DiceError)
    expect(findRolls(`${typed} or 2d6!!`).at(-1).notation).toBe('2d6!!')
  },
)
