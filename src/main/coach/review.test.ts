import fc from 'fast-check'
import { expect, test } from 'vitest'
import { adviceOf, sumOf } from '../../renderer/words/review'
import type { RuleSetId } from '../../shared/vocabulary'
import { positionAfter } from '../engine/position'
import { replyTo } from '../engine/rules'
import cases from '../testing/fixtures/best-play.json'
import { review, type PlayedGame } from './review'

function reviewOf(
  rules: RuleSetId,
  bound: number,
  secret: number,
  guesses: number[],
  rest: Partial<PlayedGame> = {},
) {
  const turns = guesses.map((guess) => ({ guess, reply: replyTo(rules, guess, secret) }))
  const outcome = guesses.includes(secret) ? 'won' : 'lost'
  return review(positionAfter(rules, bound), { turns, outcome, measure: 'average', hinted: false, ...rest })
}

test.each(cases.reviews)(
  '$game up to $bound with skill $skill',
  ({ game, bound, secret, perfect, skill, rows }) => {
    const rules = game === 'high/low' ? 'high-low' : 'hot-cold'
    expect(
      reviewOf(
        rules,
        bound,
        secret,
        rows.map(({ guess }) => guess),
      ),
    ).toMatchObject({
      perfect,
      skill,
      rows: rows.map(({ guess, possible, cost, luck, grade }) => ({
        guess,
        grade,
        before: possible,
        cost: expect.closeTo(cost, 4),
        luck: expect.closeTo(luck, 4),
      })),
    })
  },
)

test('the sum holds for any game, with wasted and repeated guesses too', () => {
  const games = fc
    .constantFrom(['high-low', 12], ['high-low', 1e9], ['hot-cold', 12], ['hot-cold', 50], ['hot-cold', 100])
    .chain(([rules, max]) => {
      const number = fc.integer({ min: 1, max })
      return fc.tuple(
        fc.constant(rules),
        fc.constant(max),
        number,
        fc.array(number, { minLength: 1, maxLength: 7 }),
        fc.boolean(),
      )
    })
  const grades = new Set<string>()
  fc.assert(
    fc.property(games, ([rules, bound, secret, tries, wins]) => {
      const misses = tries.filter((guess) => guess !== secret)
      const guesses = [...misses, ...misses.slice(0, 1), ...(wins ? [secret] : [])]
      const { perfect, cost, luck, remaining, rows } = reviewOf(rules, bound, secret, guesses)

      expect(guesses.length + remaining).toBeCloseTo(perfect + cost - luck, 9)
      expect(remaining === 0).toBe(wins)
      for (const row of rows) {
        grades.add(row.grade)
        expect(row.cost >= 0 && row.cost <= 1).toBe(true)
        expect(row.grade === 'Best').toBe(row.best.some(([from, to]) => from <= row.guess && row.guess <= to))
        if (row.grade === 'Wasted') expect([row.cost, row.luck]).toEqual([1, expect.closeTo(0, 9)])
      }
    }),
    { numRuns: 300 },
  )
  expect(grades.size).toBe(5)
})

test('a cost of exactly 0.1 is Good', () => {
  expect(reviewOf('high-low', 10, 3, [3]).rows[0]).toMatchObject({ cost: 0.1, grade: 'Good' })
})

test('a game that was hinted or given up has no skill', () => {
  expect(reviewOf('high-low', 10, 5, [5]).skill).toBe(100)
  expect(reviewOf('high-low', 10, 5, [5], { hinted: true }).skill).toBeNull()
  expect(reviewOf('high-low', 10, 6, [5], { outcome: 'given-up' }).skill).toBeNull()
})

test('the costliest is the costliest guess', () => {
  expect(reviewOf('high-low', 100, 73, [50, 90, 60, 75, 70, 73]).costliest).toMatchObject({
    guess: 90,
    range: [51, 100],
    better: { guess: 75 },
  })
  expect(reviewOf('high-low', 100, 75, [50, 75]).costliest).toBeNull()
})

test.each([
  [37, [25, 14, 35, 37], 'small groups: 16 in place of 14 would have left at most 3 numbers'],
  // 25 leaves at most 14 numbers and 15 leaves at most 15, so the size of the groups is not the reason.
  [25, [25], 'what 15 leaves is quicker to sort out than what 25 leaves'],
  [16, [15, 17, 16], '17 was ruled out, and 14 could still have been the number'],
  [16, [15], 'play on'],
  [16, [15, 15, 16], '15 could tell you nothing new'],
  [16, [15, 14, 20, 16], 'when you tried 20, only 16 was left'],
])('the advice on finding %d by %j gives a true reason', (secret, guesses, reason) => {
  expect(adviceOf(reviewOf('hot-cold', 50, secret, guesses), 'hot-cold')).toContain(reason)
})

test('the sum has one guess in the singular', () => {
  const terms = sumOf(reviewOf('hot-cold', 50, 40, [25], { measure: 'worst-case', outcome: 'given-up' }))
  expect(terms.map(({ figure, label }) => `${figure} ${label}`)).toEqual([
    '1 your guess',
    '4 still needed',
    '4 par',
    '1 guess lost',
  ])
})
