import { levelId, RUNGS } from '../src/shared/puzzles'
import { click, submitting } from './support/player'
import { hiloProfile } from './support/profiles'
import { repeat, show } from './support/report'
import { HILO, RunningApp } from './support/running-app'

/** The largest level of each chapter, each in an app of its own so that the solver's thread starts cold. */
const LARGEST = RUNGS.filter(({ number }) => number === 6)
const LATER_GUESSES = 4

export async function puzzles(): Promise<void> {
  console.log('\nPuzzles, from cold')
  for (const rung of LARGEST) {
    const runs = await repeat(
      async () => RunningApp.use(HILO, await hiloProfile(), (app) => play(app, RUNGS.indexOf(rung))),
      3,
    )
    show(`${levelId(rung)}: opening and first reply, ms`, runs.first, 250)
    show(`${levelId(rung)}: slowest later reply, ms`, runs.later, 50)
  }
  const runs = await repeat(async () => RunningApp.use(HILO, await hiloProfile(), openLadder), 3)
  show('opening Puzzles and making today’s, ms', runs.today, 250)
}

async function openLadder(app: RunningApp): Promise<Record<'today', number>> {
  await app.settle()
  return { today: await click(app, 'Puzzles', '.chapter') }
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
