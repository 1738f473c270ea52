import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { numbersIn, sizeOf } from '../../../shared/spans'
import type { Measure } from '../../../shared/vocabulary'
import { positionAfter, type Position } from '../../engine/position'
import { upTo } from '../../testing/chance'
import cases from '../../testing/fixtures/best-play.json'
import { turnsFor } from '../../testing/reviews'
import { bestGuesses, costOf, totalOf, worstOf } from '../perfect-play'
import { groupsAround, REACH, SIGHT } from './bands'
import { bite } from './bite'
import { leastTotal, type CuttingPlan } from './least-total'
import { LONG_RUN, RunSolver } from './runs'
import { groupScore, searchBestGuesses, searchScore } from './search'
import { worstCase } from './worst-case'

const MEASURES: Measure[] = ['average', 'worst-case']

test.each(cases.hotColdLarge)('up to $bound', ({ bound, total, worst, bestOpeners, bestOpenerCount }) => {
  const start = positionAfter('hot-cold', bound)
  const best = bestGuesses(start, 'average')
  expect([totalOf(start), worstOf(start), sizeOf(best)]).toEqual([total, worst, bestOpenerCount])
  if (bestOpeners) expect(best).toEqual(bestOpeners)
})

test.each(cases.hotColdLargePositions)(
  'up to $bound after $guesses',
  ({ bound, secret, guesses, ...expected }) => {
    const position = positionAfter('hot-cold', bound, turnsFor('hot-cold', secret, guesses))
    expect({
      possible: position.possible,
      total: totalOf(position),
      worst: worstOf(position),
      bestGuessCount: sizeOf(bestGuesses(position, 'average')),
    }).toEqual(expected)
  },
)

function positions(maxBound: number, guessCounts: { minLength: number; maxLength: number }) {
  return fc.integer({ min: maxBound / 2, max: maxBound }).chain((bound) => {
    const number = fc.noBias(fc.integer({ min: 1, max: bound }))
    return fc
      .tuple(number, fc.array(number, { ...guessCounts, size: 'max' }))
      .map(([secret, guesses]) => positionAfter('hot-cold', bound, turnsFor('hot-cold', secret, guesses)))
  })
}

describe.each(MEASURES)('by the %s', (measure) => {
  function expectSearchToAgree(position: Position): void {
    const numbers = numbersIn(position.possible)
    expect([
      (measure === 'average' ? totalOf : worstOf)(position),
      numbersIn(bestGuesses(position, measure)),
    ]).toEqual([
      searchScore(numbers, position.bound, measure),
      searchBestGuesses(numbers, position.bound, measure),
    ])
  }

  test('the general search agrees at every bound up to 100', () => {
    for (const bound of upTo(100)) expectSearchToAgree(positionAfter('hot-cold', bound))
  })

  test('the general search agrees in the middle of a game', () => {
    const small = positions(200, { minLength: 1, maxLength: 4 }).filter(
      ({ possible }) => sizeOf(possible) <= 50,
    )
    fc.assert(fc.property(small, expectSearchToAgree), { numRuns: 150 })
  })

  test('the best guesses up to 1000 are those that cost nothing', () => {
    fc.assert(
      fc.property(positions(1000, { minLength: 0, maxLength: 12 }), (position) => {
        const free = upTo(position.bound).filter((guess) => costOf(position, guess, measure) === 0)
        expect(numbersIn(bestGuesses(position, measure))).toEqual(free)
      }),
      { numRuns: 10 },
    )
  })
})

describe('the steps of the argument', () => {
  test('no group that play can leave needs a guess beyond its ends, or more than four guesses', () => {
    const seen = new Set<string>()
    function visit(group: number[]): void {
      const numbers = group.map((number) => number - (group[0] ?? 0) + 1 + REACH)
      if (numbers.length === 0 || seen.has(numbers.join())) return
      seen.add(numbers.join())
      const bound = SIGHT + 2 * REACH
      for (const measure of MEASURES)
        expect(groupScore(numbers, measure)).toBe(searchScore(numbers, bound, measure))
      expect(groupScore(numbers, 'worst-case')).toBeLessThanOrEqual(4)
      for (const guess of upTo(bound)) groupsAround(guess, numbers).forEach(visit)
    }
    groupsAround(REACH + 1, upTo(SIGHT)).forEach(visit)
    expect(seen.size).toBeGreaterThan(100)
  })

  // In a run any longer, every bite leaves a long run, so the claim follows from the run that is one piece shorter.
  const lengths = upTo(2 * LONG_RUN + SIGHT)
  const everyOpening = (length: number) => upTo(Math.ceil(length / 2), 1 - REACH)
  const totals = new RunSolver(leastTotal)

  test('no opening of any run, even from outside it, betters its plans for the total', () => {
    for (const length of lengths) {
      const plans = totals.plansFor(length)
      const openings = everyOpening(length).map((guess) => totals.plansOpening(length, guess))
      expect(leastTotal.bestOf([plans, ...openings])).toEqual(plans)
    }
  })

  test('no opening of any run, even from outside it, betters its plans for the worst case', () => {
    const worsts = new RunSolver(worstCase)
    for (const length of lengths) {
      const openings = everyOpening(length).map((guess) => worsts.plansOpening(length, guess))
      expect(worstCase.bestOf(openings)).toEqual(worsts.plansFor(length))
    }
  })

  test('every plan can be played widest piece first, so its total is reached', () => {
    const nameOf = ({ total, full, narrow }: CuttingPlan) => [total, full, ...narrow.toSorted()].join()
    for (const length of upTo(LONG_RUN)) {
      const playable = upTo(Math.ceil(length / 2)).flatMap((guess) => {
        const { width } = bite(length, guess, 'average').piece
        const isWidest = ({ full, narrow }: CuttingPlan) => width === (full > 0 ? SIGHT : Math.max(...narrow))
        return totals.plansOpening(length, guess).filter(isWidest).map(nameOf)
      })
      expect(playable).toEqual(expect.arrayContaining(totals.plansFor(length).map(nameOf)))
    }
  })
})
