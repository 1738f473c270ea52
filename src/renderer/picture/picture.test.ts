import fc from 'fast-check'
import { expect, test } from 'vitest'
import { labelStarts } from './pins'
import { hundredAround, hundredToShow, stepsOf } from './scale'

const SEEDED = { seed: 1 }

test('the line zooms in, so that halving a billion never leaves a sliver', () => {
  const turns = Array.from({ length: 29 }, (_, index) => Math.floor(1e9 / 2 ** (index + 1))).map((top) => ({
    guess: top + 1,
    reply: 'high' as const,
    left: [[1, top] as const],
  }))
  const shares = stepsOf(1e9, turns).map(({ left, scale }) => Number(left[0]?.[1]) / scale[1])
  expect(Math.min(...shares)).toBeGreaterThan(1 / 40)
})

test('the tiles hold every number that one reply short of icy can leave', () => {
  fc.assert(
    fc.property(fc.integer({ min: 101, max: 1000 }), fc.nat(), (bound, draw) => {
      const guess = 1 + (draw % bound)
      const [least, greatest] = [Math.max(1, guess - 20), Math.min(bound, guess + 20)]
      const [from = NaN, to = NaN] = hundredAround([[least, greatest]], bound) ?? []
      return from >= 1 && from <= least && greatest <= to && to <= bound && to - from < 100
    }),
    SEEDED,
  )
  expect(hundredAround([[1, 101]], 1000)).toBeNull()
})

test('labels stay on the line and never overlap, and the latest always has one', () => {
  const pin = fc.record({ place: fc.integer({ min: 0, max: 64 }), width: fc.integer({ min: 1, max: 20 }) })
  fc.assert(
    fc.property(fc.array(pin, { minLength: 1 }), (drawn) => {
      const pins = drawn.map(({ place, width }) => ({ place: place / 64, width: width / 64 }))
      const starts = labelStarts(pins)
      const edges = pins
        .flatMap(({ width }, index) =>
          typeof starts[index] === 'number' ? [[starts[index], starts[index] + width]] : [],
        )
        .sort(([one = 0], [other = 0]) => one - other)
        .flat()
      expect([0, ...edges, 1]).toEqual([0, ...edges, 1].sort((one, other) => one - other))
      expect(starts.at(-1)).not.toBeNull()
    }),
    SEEDED,
  )
})

test('of a thousand numbers, the board shows those that matter next', () => {
  expect(hundredToShow(1000, null, null)).toEqual([1, 100])
  expect(hundredToShow(950, null, null, 940)).toEqual([901, 950])
  expect(
    hundredToShow(
      1000,
      [
        [1, 250],
        [420, 1000],
      ],
      null,
      390,
    ),
  ).toEqual([401, 500])
  expect(hundredToShow(1000, [[1, 1000]], 777, 20)).toEqual([701, 800])
  expect(hundredToShow(1000, [[295, 305]], 300, 20)).toEqual([261, 360])
})
