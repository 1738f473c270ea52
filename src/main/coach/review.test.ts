import fc from 'fast-check'
import { expect, test } from 'vitest'
import cases from '../testing/fixtures/best-play.json'
import { reviewOf } from '../testing/reviews'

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

test('the advice is about the costliest guess', () => {
  expect(reviewOf('high-low', 100, 73, [50, 90, 60, 75, 70, 73]).advice).toMatchObject({
    kind: 'aim-for-middle',
    row: 1,
    guess: 90,
    range: [51, 100],
    better: { guess: 75 },
  })
  expect(reviewOf('high-low', 100, 75, [50, 75]).advice).toEqual({ kind: 'keep-it-up' })
})

test.each([
  [3, 73, [50, 75, 62, 68, 71, 73], {}],
  [2, 73, [50, 90, 60, 75, 70, 73], {}],
  [1, 4, [1, 2, 3, 4], {}],
  [2, 73, [50, 75, 62, 68, 71, 73], { hinted: true }],
  [1, 4, [1, 2, 3, 4], { hinted: true }],
  [0, 50, [50], {}],
  [0, 73, [50, 75], { outcome: 'given-up' }],
] as const)('%d stars for finding %d by %j, %j', (stars, secret, guesses, rest) => {
  expect(reviewOf('high-low', 100, secret, guesses, rest)).toMatchObject({
    stars,
    lucky: guesses.length === 1,
  })
})

test('a last allowed guess is judged only by whether it can win', () => {
  const lastRow = (guess: number) => reviewOf('hot-cold', 50, 37, [25, guess], { allowance: 2 }).rows[1]
  const possible = [
    [12, 16],
    [34, 38],
  ]
  expect(reviewOf('hot-cold', 50, 37, [25, 14]).rows[1]?.grade).not.toBe('Best')
  expect(lastRow(14)).toMatchObject({ grade: 'Best', cost: 0, best: possible })
  expect(lastRow(14)?.luck).toBeLessThan(0)
  expect(lastRow(37)?.luck).toBeCloseTo(-9 * Number(lastRow(14)?.luck), 9)
  expect(lastRow(17)).toMatchObject({ grade: 'Wasted', cost: 1, luck: expect.closeTo(0, 9) })
})
