import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import type { Measure, RuleSetId } from '../../shared/vocabulary'
import { advance, missesAfter, positionAfter, type Position } from '../engine/position'
import { replyTo } from '../engine/rules'
import { contains, numbersIn } from '../../shared/spans'
import { upTo } from '../testing/chance'
import cases from '../testing/fixtures/best-play.json'
import { turnsFor } from '../testing/reviews'
import { hint } from './hint'
import { hardestReplies, solverFor, totalOf, worstOf } from './perfect-play'

const bestGuesses = (position: Position, measure: Measure = 'average') =>
  solverFor(position).bestGuesses(position, measure)

test.each(cases.highLow)('high/low up to $bound', ({ bound, worst, total, bestOpeners }) => {
  const start = positionAfter('high-low', bound)
  expect([totalOf(start), worstOf(start), bestGuesses(start)]).toEqual([
    total,
    worst,
    [[bestOpeners.lo, bestOpeners.hi]],
  ])
})

test.each(cases.hotCold)('Hot/Cold up to $bound', ({ bound, worst, total, bestOpeners }) => {
  const start = positionAfter('hot-cold', bound)
  expect([totalOf(start), worstOf(start), numbersIn(bestGuesses(start))]).toEqual([total, worst, bestOpeners])
})

test.each(cases.hotColdPositions)(
  'Hot/Cold up to $bound after $guesses',
  ({ bound, secret, guesses, ...expected }) => {
    const position = positionAfter('hot-cold', bound, turnsFor('hot-cold', secret, guesses))
    expect({
      possible: numbersIn(position.possible),
      total: totalOf(position),
      worst: worstOf(position),
      bestGuesses: numbersIn(bestGuesses(position)),
    }).toEqual(expected)
  },
)

/** Tries every guess everywhere, with no pruning, symmetry or formula. */
function bruteForce(rules: RuleSetId, bound: number, measure: Measure) {
  const memo = new Map<string, number>()
  function scores(numbers: number[]): number[] {
    return upTo(bound).map((guess) => {
      const groups = new Map<string, number[]>()
      for (const number of numbers.filter((each) => each !== guess)) {
        const reply = replyTo(rules, guess, number)
        groups.set(reply, [...(groups.get(reply) ?? []), number])
      }
      if ([...groups.values()].some(({ length }) => length === numbers.length)) return Infinity
      const values = [...groups.values()].map(best)
      return measure === 'average'
        ? values.reduce((sum, value) => sum + value, numbers.length)
        : 1 + Math.max(0, ...values)
    })
  }
  function best(numbers: number[]): number {
    const value = memo.get(numbers.join()) ?? Math.min(...scores(numbers))
    memo.set(numbers.join(), value)
    return value
  }
  return (numbers: number[]) => {
    const all = scores(numbers)
    return {
      value: Math.min(...all),
      guesses: upTo(bound).filter((guess) => all[guess - 1] === Math.min(...all)),
    }
  }
}

describe.each(['high-low', 'hot-cold'] as const)('a brute force agrees on %s', (rules) => {
  test.each(['average', 'worst-case'] as const)('by the %s', (measure) => {
    for (const bound of [...upTo(18), 25, 33, 46]) {
      const solve = bruteForce(rules, bound, measure)
      const start = positionAfter(rules, bound)
      for (const position of [
        start,
        ...upTo(bound).flatMap((guess) => missesAfter(start, guess).map(({ left }) => left)),
      ]) {
        expect({
          value: measure === 'average' ? totalOf(position) : worstOf(position),
          guesses: numbersIn(bestGuesses(position, measure)),
        }).toEqual(solve(numbersIn(position.possible)))
      }
    }
  })
})

/** How many guesses each secret takes when every hint is followed. */
function followHints(position: Position, measure: Measure, tried: number[] = []): number[] {
  const { guess } = hint(position, measure)
  expect(tried).not.toContain(guess)
  const deeper = missesAfter(position, guess).flatMap(({ left }) =>
    followHints(left, measure, [...tried, guess]),
  )
  return contains(position.possible, guess) ? [tried.length + 1, ...deeper] : deeper
}

describe('hints', () => {
  test.each([
    ['high-low', 1000, 10, 8987],
    ['hot-cold', 50, 4, 152],
    ['hot-cold', 100, 5, 372],
    ['hot-cold', 1000, 27, 14761],
  ] as const)(
    'find every secret of %s up to %d in at most %d guesses and %d in all',
    (rules, bound, most, total) => {
      const counts = followHints(positionAfter(rules, bound), 'average')
      expect([counts.length, Math.max(...counts), counts.reduce((sum, count) => sum + count)]).toEqual([
        bound,
        most,
        total,
      ])
    },
  )

  test('break ties towards the middle, then the lower', () => {
    expect(hint(positionAfter('high-low', 100), 'average')).toMatchObject({
      guess: 50,
      mostLeft: 50,
      possible: 100,
    })
    expect(hint(positionAfter('hot-cold', 50), 'average').guess).toBe(15)
  })

  test('name a possible number on the last guess', () => {
    const number = fc.integer({ min: 1, max: 100 })
    fc.assert(
      fc.property(number, number, (secret, guess) => {
        const position = positionAfter('hot-cold', 100, turnsFor('hot-cold', secret, [guess]))
        expect(contains(position.possible, hint(position, 'average', true).guess)).toBe(true)
      }),
    )
  })

  test('by the average can miss par, which is why the worst case has a ranking of its own', () => {
    const start = positionAfter('hot-cold', 65)
    expect(Math.max(...followHints(start, 'average'))).toBeGreaterThan(worstOf(start))
  })
})

describe.each(['high-low', 'hot-cold'] as const)('in %s', (rules) => {
  const afterDevious = (position: Position, guess: number) =>
    hardestReplies(position, guess).map((reply) =>
      reply === 'correct' ? null : advance(position, { guess, reply }),
    )

  test('You Choose finds every secret within par and never repeats a guess', () => {
    for (const bound of upTo(100, 2)) {
      const start = positionAfter(rules, bound)
      const counts = followHints(start, 'worst-case')
      expect([counts.length, Math.max(...counts)]).toEqual([bound, worstOf(start)])
    }
  })

  test('no guesses beat the Devious chooser in fewer than par, however its chance falls', () => {
    const canWinWithin = (position: Position, guesses: number): boolean =>
      guesses > 0 &&
      upTo(position.bound).some((guess) =>
        afterDevious(position, guess).some((left) => !left || canWinWithin(left, guesses - 1)),
      )
    for (const bound of upTo(rules === 'hot-cold' ? 32 : 16, 2)) {
      const start = positionAfter(rules, bound)
      expect([canWinWithin(start, worstOf(start) - 1), canWinWithin(start, worstOf(start))]).toEqual([
        false,
        true,
      ])
    }
  })

  test('hints make par against the Devious chooser at every bound up to 100', () => {
    const lengths = (position: Position): number[] =>
      afterDevious(position, hint(position, 'worst-case').guess).flatMap((left) =>
        left ? lengths(left).map((count) => count + 1) : 1,
      )
    for (const bound of upTo(100, 2)) {
      const start = positionAfter(rules, bound)
      expect(new Set(lengths(start))).toEqual(new Set([worstOf(start)]))
    }
  })
})

test('the Devious chooser goes by worst case, then by total, and leaves the rest to chance', () => {
  expect(hardestReplies(positionAfter('high-low', 100), 20)).toEqual(['low'])
  expect(hardestReplies(positionAfter('high-low', 100), 51)).toEqual(['high'])
  expect(hardestReplies(positionAfter('high-low', 99), 50)).toEqual(['high', 'low'])
})
