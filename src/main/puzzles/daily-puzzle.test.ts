import { createHash } from 'node:crypto'
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { CHAPTERS, LEVELS, type Puzzle } from '../../shared/puzzles'
import { addDays } from '../engine/daily'
import { dailyPuzzle } from './daily-puzzle'
import { branchesOf, puzzleAt, startOf, type Branch } from './rules'
import { PuzzleSolver } from './solver'

const RELEASED = {
  '2027-01-04': {
    twists: ['gaps'],
    bound: 30,
    among: [3, 7, 8, 9, 10, 11, 12, 13, 14, 16, 19, 20, 22, 25, 28],
  },
  '2027-01-05': {
    hearts: 3,
    twists: ['hearts'],
    bound: 26,
    among: [1, 2, 3, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26],
  },
  '2027-01-06': {
    prices: { high: 1, low: 2 },
    twists: ['coins'],
    bound: 14,
    among: [2, 3, 4, 6, 7, 8, 9, 10, 11, 13, 14],
  },
  '2027-01-07': { twists: ['bands'], bound: 29, among: [4, 5, 7, 10, 17, 28, 29] },
  '2027-01-08': { twists: ['warmer'], bound: 14, among: [3, 4, 5, 7, 8, 10, 11, 12, 13, 14] },
  '2027-01-09': {
    twists: ['late'],
    bound: 22,
    among: [1, 2, 3, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 20, 21, 22],
  },
  '2027-01-10': { twists: ['runaway'], bound: 8, among: [1, 3, 5, 6, 7] },
}

const ZONES = ['UTC', 'Pacific/Kiritimati', 'Pacific/Pago_Pago', 'Asia/Kathmandu']

test.each(ZONES)('the puzzles that everyone shares are the same in %s', (zone) => {
  vi.stubEnv('TZ', zone)
  onTestFinished(() => void vi.unstubAllEnvs())
  for (const [date, puzzle] of Object.entries(RELEASED)) expect(dailyPuzzle(date), date).toEqual(puzzle)
})

describe('over three years', () => {
  const dates = Array.from({ length: 1096 }, (_, day) => addDays('2027-01-01', day))
  const keyOf = ({ twists: [chapter], bound, among, hearts, prices }: Puzzle) =>
    JSON.stringify([chapter, bound, among, hearts, prices])
  let puzzles: Puzzle[]
  beforeAll(() => void (puzzles = dates.map(dailyPuzzle)), 60_000)

  test('none changes', () => {
    expect(createHash('sha256').update(puzzles.map(keyOf).join()).digest('hex')).toMatch(/^a2a218664b402c5f/)
  })

  test('no par changes', () => {
    const pars = puzzles.map((puzzle) => new PuzzleSolver(puzzle).par)
    expect(createHash('sha256').update(pars.join()).digest('hex').slice(0, 16)).toBe('cc31cc2591b46ed6')
  })

  test('the week climbs the ladder from Monday', () => {
    expect(puzzles.map(({ twists }) => twists.join())).toEqual(
      dates.map((date) => CHAPTERS[(new Date(date).getUTCDay() + 6) % 7]),
    )
  })

  test('none repeats within 90 days, or is a level of the ladder', () => {
    const keys = puzzles.map(keyOf)
    const ladder = LEVELS.map(puzzleAt).map(keyOf)
    expect(
      keys.filter((key, day) => ladder.includes(key) || keys.slice(day + 1, day + 91).includes(key)),
    ).toEqual([])
  })

  test('luck and halving do not reach par, and par is at most 10 guesses', { timeout: 60_000 }, () => {
    const faults = puzzles.flatMap((puzzle, day) => {
      const solver = new PuzzleSolver(puzzle)
      const par = solver.par
      const middle = (round: typeof Math.floor) => (possible: readonly number[]) => [
        possible[round((possible.length - 1) / 2)] ?? 0,
      ]
      const halves = [Math.floor, Math.ceil].some((round) => chanceOfPar(solver, middle(round)) > 0)
      // A wrong guess costs at least one coin, and the right one is free.
      const mostGuesses = puzzle.prices ? par + 1 : par
      const isSound =
        chanceOfPar(solver, (possible) => possible) <= 0.15 &&
        halves === (puzzle.twists[0] === 'gaps') &&
        mostGuesses <= 10
      return isSound ? [] : dates[day]
    })
    expect(faults).toEqual([])
  })
})

/** Exactly as it is played: each pick and each tie between replies is equally likely. */
function chanceOfPar(solver: PuzzleSolver, pick: (possible: readonly number[]) => readonly number[]): number {
  const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length
  const known = new Map<string, number>()
  function from(now: Branch['next'], left: number): number {
    if (!solver.isWithin(now, left)) return 0
    if (typeof now === 'string') return 1
    const key = `${now.possible} ${now.brokenHearts} ${now.lastGuess} ${left}`
    const after = (guess: number) => {
      const branches = branchesOf(solver.puzzle, now, guess)
      if (!solver.areWithin(branches, left)) return 0
      return mean(solver.worstOf(branches).map(({ next, cost }) => from(next, left - cost)))
    }
    if (!known.has(key)) known.set(key, mean(pick(now.possible).map(after)))
    return known.get(key) ?? NaN
  }
  const start = startOf(solver.puzzle)
  return from(start, solver.needs(start))
}
