import { readdirSync, readFileSync, rmSync } from 'node:fs'
import { hostname } from 'node:os'
import { join } from 'node:path'
import { homeOf } from '../src/main/storage/format'
import { click, submitting, winGame } from './support/player'
import { format1Profile, hiloProfile, MANY_GAMES, sharedLargeProfile } from './support/profiles'
import { compare, median, repeat, show } from './support/report'
import { HILO, RunningApp } from './support/running-app'

const GAMES_TIMED = 5

export async function history(): Promise<void> {
  console.log('\nHistory: with 100,000 stored games')
  const [large, empty] = [await sharedLargeProfile(), await hiloProfile()]
  const runs = await repeat(async () => {
    const none = await RunningApp.use(HILO, empty, timeGuesses)
    const many = await RunningApp.use(HILO, large, async (app) => ({
      ...(await timeGuesses(app)),
      statistics: await timeStatistics(app),
    }))
    return { ...many, emptyGuess: none.guess, emptyWin: none.win, parsing: timeParsing(large) }
  })
  // Runs of the same profile differ by this much.
  const noSlower = (empty: number) => empty * 1.1 + 1
  compare('saving a guess, then with no games, ms', runs.guess, runs.emptyGuess, noSlower)
  compare('saving a win, then with no games, ms', runs.win, runs.emptyWin, noSlower)
  compare(
    'first Statistics, then parsing alone, ms',
    runs.statistics,
    runs.parsing,
    (parsing) => parsing * 1.5,
  )
}

export async function migration(): Promise<void> {
  console.log('\nMigration: a launch on 100,000 games in format 1')
  const { launch } = await repeat(async () => {
    const profile = format1Profile(MANY_GAMES)
    const launch = await RunningApp.use(HILO, profile, ({ launchMs }) => launchMs)
    // Fails unless every game is there.
    timeParsing(profile)
    rmSync(profile, { recursive: true, maxRetries: 5 })
    return { launch }
  }, 3)
  show('until a key press is accepted, ms', launch, 10_000)
}

async function timeGuesses(app: RunningApp): Promise<Record<'guess' | 'win', number>> {
  await app.settle()
  const games: number[][] = []
  while (games.length < GAMES_TIMED) games.push(await winGame(app, 'HiLo', submitting(app)))
  return {
    guess: median(games.flatMap((times) => times.slice(0, -1))),
    win: median(games.flatMap((times) => times.slice(-1))),
  }
}

async function timeStatistics(app: RunningApp): Promise<number> {
  const time = await click(app, 'Statistics', '[aria-label=Totals]')
  // The next launch must open on a game again.
  await click(app, 'HiLo', 'input:focus')
  return time
}

/** The least that any program must do: read one copy of the log, and parse each line. */
function timeParsing(profile: string): number {
  const start = performance.now()
  const folder = join(profile, 'data', homeOf(hostname()))
  const log = readdirSync(folder).find((file) => /^games-[\w-]+\.jsonl$/.test(file)) ?? 'no log'
  const lines = readFileSync(join(folder, log), 'utf8').trim().split('\n')
  const records: unknown[] = lines.map((line) => JSON.parse(line))
  if (records.length < MANY_GAMES) throw new Error(`Only ${records.length} games are stored`)
  return performance.now() - start
}
