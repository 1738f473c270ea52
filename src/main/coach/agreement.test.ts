/** The coach's words agree with its figures, in any game. */
import fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import {
  adviceOf,
  costText,
  headlineOf,
  leadOf,
  luckText,
  sumOf,
  verdictOf,
} from '../../renderer/words/review'
import { contains, numberAt, sizeOf } from '../../shared/spans'
import type { Review } from '../../shared/views/coach'
import type { Measure, RuleSetId, Turn } from '../../shared/vocabulary'
import { advance, positionAfter } from '../engine/position'
import { replyTo } from '../engine/rules'
import { seededChance } from '../testing/chance'
import { reviewOf } from '../testing/reviews'
import { hint } from './hint'
import { hardestReplies } from './perfect-play'
import { review, type PlayedGame } from './review'

const setups = fc.record({
  game: fc.constantFrom<[RuleSetId, number, 'fair' | 'devious' | 'liar']>(
    ['high-low', 10, 'fair'],
    ['high-low', 1000, 'fair'],
    ['high-low', 1e9, 'fair'],
    ['high-low', 1000, 'devious'],
    ['high-low', 100, 'liar'],
    ['hot-cold', 20, 'fair'],
    ['hot-cold', 50, 'fair'],
    ['hot-cold', 150, 'fair'],
    ['hot-cold', 50, 'devious'],
  ),
  /** Of every ten guesses, how many follow the hint. */
  care: fc.constantFrom(0, 5, 8, 10),
  mostTurns: fc.constantFrom(2, 40, 40),
  allowance: fc.constantFrom(2, 3, 8),
  hinted: fc.constantFrom(false, false, true),
  seed: fc.noBias(fc.nat()),
})
type Setup = typeof setups extends fc.Arbitrary<infer Value> ? Value : never

function play({
  game: [rules, bound, chooser],
  care,
  mostTurns,
  hinted,
  seed,
  ...setup
}: Setup): [Review, PlayedGame] {
  const chance = seededChance(seed)
  const measure: Measure = chooser === 'fair' ? 'average' : 'worst-case'
  const allowance = rules === 'hot-cold' ? setup.allowance : null
  const start = positionAfter(rules, bound, [], chooser === 'liar')
  const [secret, lieAt] = [1 + chance(bound), chooser === 'liar' ? chance(8) : -1]
  const turns: Turn[] = []
  let position = start

  while (
    turns.at(-1)?.reply !== 'correct' &&
    turns.length < (allowance ?? Infinity) &&
    turns.length < mostTurns
  ) {
    const careless = chance(4)
      ? numberAt(position.possible, chance(sizeOf(position.possible)))
      : 1 + chance(bound)
    const guess = chance(10) < care ? hint(position, measure, turns.length + 1 === allowance).guess : careless
    const truth =
      chooser === 'devious'
        ? (hardestReplies(position, guess)[0] ?? 'correct')
        : replyTo(rules, guess, secret)
    const lies = turns.length === lieAt && truth !== 'correct'
    const turn: Turn = { guess, reply: lies ? (truth === 'low' ? 'high' : 'low') : truth }
    turns.push(turn)
    position = advance(position, turn)
  }
  const missed = turns.length === allowance ? 'lost' : 'given-up'
  const outcome = turns.at(-1)?.reply === 'correct' ? 'won' : missed
  const game: PlayedGame = { turns, measure, outcome, hinted, allowance }
  return [review(start, game), game]
}

const games = fc.sample(setups, 700).map(play)
const numberIn = (text: string) => Number(text.replace('−', '-'))

/** Checks a claim wherever its phrase is said. A phrase that no game draws, as after a rewording, fails the test. */
function claimChecker() {
  const counts = new Map<string, number>()
  onTestFinished(() => expect([...counts].filter(([, count]) => count === 0)).toEqual([]))
  return (words: string, phrase: string, check: () => void) => {
    counts.set(phrase, (counts.get(phrase) ?? 0) + Number(words.includes(phrase)))
    if (words.includes(phrase)) check()
  }
}

test('the games reach every kind of advice, verdict and grade', () => {
  const kinds = (read: (review: Review) => unknown[]) => new Set(games.flatMap(([each]) => read(each))).size
  expect([
    kinds(({ advice }) => [advice.kind]),
    kinds(({ verdict }) => [verdict.choices]),
    kinds(({ verdict }) => [verdict.luck]),
    kinds(({ stars }) => [stars]),
    kinds(({ rows }) => rows.map(({ grade }) => grade)),
  ]).toEqual([13, 4, 4, 4, 5])
})

test('a grade is the one that its shown cost has', () => {
  for (const [each] of games) {
    for (const { guess, grade, cost, best } of each.rows) {
      const shown = Number(costText(cost, each))
      const byCost = shown === 0 ? 'Best' : shown <= 0.1 ? 'Good' : shown <= 0.4 ? 'Loose' : 'Costly'
      if (grade === 'Wasted') expect(shown).toBe(1)
      else expect(grade).toBe(byCost)
      expect(contains(best, guess)).toBe(grade === 'Best')
    }
  }
})

test('the sum adds up as shown, with luck signed as in the table', () => {
  for (const [each] of games) {
    const terms = sumOf(each)
    const values = terms.map(({ sign, figure }) => Number(figure) * (sign === '−' ? -1 : 1))
    const equals = terms.findIndex(({ sign }) => sign === '=')
    const gap = values.reduce((sum, value, index) => sum + (index < equals ? value : -value), 0)
    expect(Math.abs(gap)).toBeLessThanOrEqual(0.02)
    const luck = values[terms.findIndex(({ label }) => label.includes('luck'))] ?? 0
    expect(luck).toBe(numberIn(luckText(each.luck, each)))
  }
})

test('praise is earned', () => {
  const whereSaid = claimChecker()
  for (const [each, { hinted, outcome, measure }] of games) {
    const { rows, par, cost, luck, skill, stars, lucky } = each
    const [verdict, headline] = [verdictOf(each), headlineOf(each)]
    expect(verdict.includes('perfectly')).toBe(!hinted && cost === 0)
    whereSaid(verdict, 'chose well', () => {
      expect([hinted, measure]).toEqual([false, 'average'])
      expect(skill ?? 90).toBeGreaterThanOrEqual(90)
    })
    expect(verdict.includes('on your side')).toBe(luck >= 0.25)
    expect(verdict.includes('against you')).toBe(luck <= -0.25)
    expect(headline.includes('under par')).toBe(outcome === 'won' && !lucky && rows.length < par)
    expect(headline === 'Lucky!').toBe(rows[0]?.reply === 'correct')

    if (outcome !== 'won' || lucky) expect(stars).toBe(0)
    else if (skill === null) expect([1, 2]).toContain(stars)
    else expect(stars).toBe(1 + Number(skill >= 85) + Number(skill >= 95))
  }
})

test('advice is true of the game', () => {
  const whereSaid = claimChecker()
  for (const [each, { outcome, allowance, hinted }] of games) {
    const { advice, rows, stars } = each
    const words = `${adviceOf(each)} ${leadOf(each)}`
    expect(words).not.toMatch(/undefined|NaN|[{}]|\b1 (numbers|guesses)/)
    whereSaid(words, 'play on', () =>
      expect([outcome, rows.length === allowance]).toEqual(['given-up', false]),
    )
    whereSaid(words, 'just like this', () => expect([stars, hinted]).toEqual([3, false]))
    whereSaid(words, 'Every guess', () => expect(rows.filter(({ cost }) => cost > 0.1)).toEqual([]))
    if (!('guess' in advice)) continue

    const row = rows[advice.row]
    expect(row).toMatchObject({ guess: advice.guess, cost: Math.max(...rows.map(({ cost }) => cost)) })
    expect([row?.grade === 'Best', contains(row?.best ?? [], advice.better.guess)]).toEqual([false, true])
    whereSaid(words, 'at most', () => expect(advice.better.mostLeft).toBeLessThan(advice.mostLeft))
    whereSaid(words, 'left all', () => expect(row?.after).toBe(row?.before))
    whereSaid(words, 'last guess', () => expect(advice.row + 1).toBe(allowance))
    whereSaid(words, 'The middle', () =>
      expect(advice.better.guess).toBe(Math.floor((advice.range[0] + advice.range[1]) / 2)),
    )
  }
})

test('a tiny cost shows its digits, and draws no advice', () => {
  const tiny = reviewOf('high-low', 1000, 244, [488, 244])
  expect(tiny.rows.map(({ cost, grade }) => `${costText(cost, tiny)} ${grade}`)).toEqual([
    '0.001 Good',
    '0.00 Best',
  ])
  expect(adviceOf(tiny)).toBe('Keep playing just like this!')
})

test('a review leads in plain words', () => {
  const loose = reviewOf('high-low', 100, 73, [90, 45, 67, 78, 72, 73])
  expect([headlineOf(loose), leadOf(loose)]).toEqual([
    'Found in 6, one under par!',
    'The middle was 50. Your 90 could have left 89 numbers; 50 leaves 50 at most.',
  ])
})

test('a guess over par earns no praise against the Devious chooser', () => {
  const guesses = [1, 501, 751, 876, 938, 969, 985, 993, 997, 999, 1000]
  const late = reviewOf('high-low', 1000, 1000, guesses, { measure: 'worst-case' })
  expect([headlineOf(late), verdictOf(late)]).toEqual([
    'Found in 11 guesses!',
    'Your choices left room to improve, and luck had no part in it.',
  ])
})

test.each([
  [37, [25, 14, 35, 37], 'Your 14 could have left 4 numbers; 16 leaves 3 at most.'],
  // 25 leaves at most 14 numbers and 15 leaves at most 15, so the size of the groups is not the reason.
  [37, [25], 'What 15 leaves is quicker to sort out than what your 25 leaves.'],
  [16, [15, 17, 16], 'Your 17 could not win; 14 could still have been the number.'],
  [16, [15, 15, 16], 'Your 15 was already ruled out, so it left all 2 numbers; 14 leaves 1 at most.'],
  [16, [15, 14, 20, 16], 'The replies had ruled out every number but 16, and you tried 20.'],
])('the review of finding %d by %j in Hot/Cold gives a true reason', (secret, guesses, reason) => {
  expect(leadOf(reviewOf('hot-cold', 50, secret, guesses))).toBe(reason)
})

test('the sum has one guess in the singular', () => {
  const terms = sumOf(reviewOf('hot-cold', 50, 40, [25], { measure: 'worst-case' }))
  expect(terms.map(({ figure, label }) => `${figure} ${label}`)).toEqual([
    '1 your guess',
    '4 still needed',
    '4 par',
    '1 guess lost',
  ])
})
