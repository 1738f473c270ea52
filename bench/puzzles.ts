import { DIFFICULTIES, levelId, LEVELS } from '../src/shared/puzzles'
import { choose, click, submitting } from './support/player'
import { hiloProfile } from './support/profiles'
import { percentile, repeat, show } from './support/report'
import { HILO, RunningApp } from './support/running-app'

/** The largest level of each chapter, each in an app of its own so that the solver's thread starts cold. */
const LARGEST = LEVELS.filter(({ number }) => number === 6)
const LATER_GUESSES = 4
const DEALS = 40
const MOST_TILES = 12

export async function puzzles(): Promise<void> {
  console.log('\nPuzzles, from cold')
  for (const level of LARGEST) {
    const runs = await repeat(
      async () => RunningApp.use(HILO, await hiloProfile(), (app) => play(app, LEVELS.indexOf(level))),
      3,
    )
    show(`${levelId(level)}: opening and first reply, ms`, runs.first, 250)
    show(`${levelId(level)}: slowest later reply, ms`, runs.later, 50)
  }
  const runs = await repeat(async () => RunningApp.use(HILO, await hiloProfile(), openLadder), 3)
  show('opening Puzzles and making today’s, ms', runs.today, 250)

  for (const difficulty of DIFFICULTIES) {
    const { next } = await repeat(
      async () => RunningApp.use(HILO, await hiloProfile(), (app) => playEndless(app, difficulty)),
      3,
    )
    show(`Endless, ${difficulty}: next puzzle, p95, ms`, next, 100)
  }
}

/** Presses Next puzzle as soon as each result is painted, which leaves the least time to make the next. */
async function playEndless(app: RunningApp, difficulty: string): Promise<Record<'next', number>> {
  await openLadder(app)
  await choose(app, 'Difficulty', difficulty)
  await app.run(() => [...document.querySelectorAll<HTMLElement>('button .title')].at(-1)?.click())
  await click(app, null, 'input:focus')
  const guess = submitting(app)
  const times: number[] = []
  while (times.length < DEALS) {
    // Guessing the lowest possible tile ends any puzzle.
    const lowest = () =>
      app.run(() =>
        Number(
          document.querySelector('#puzzle-result')
            ? 0
            : document.querySelector('.possible .figure')?.textContent,
        ),
      )
    for (let left = MOST_TILES; left > 0 && (await lowest()); left--) await guess(await lowest())
    await click(app, null, '#puzzle-result')
    times.push(await click(app, 'Next puzzle', 'main:not(:has(#puzzle-result)) input:focus'))
  }
  return { next: percentile(times, 95) }
}

async function openLadder(app: RunningApp): Promise<Record<'today', number>> {
  await app.settle()
  return { today: await click(app, 'Puzzles', '#puzzle-streak') }
}

async function play(app: RunningApp, place: number): Promise<Record<'first' | 'later', number>> {
  await app.settle()
  await click(app, 'Puzzles', '.levels')
  await app.run((place) => document.querySelectorAll<HTMLElement>('.levels button')[place]?.click(), place)
  const guess = submitting(app)
  const first = (await click(app, null, 'input:focus')) + (await guess(1))
  // Poor guesses leave the solver the most to do, and these break no heart.
  const later: number[] = []
  for (let number = 2; later.length < LATER_GUESSES; number++) later.push(await guess(number))
  return { first, later: Math.max(...later) }
}
