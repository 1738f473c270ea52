import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { click, typing, winGame } from './support/player'
import { hiloProfile } from './support/profiles'
import { compare, median, repeat } from './support/report'
import { HILO, RunningApp } from './support/running-app'

const GAMES = 100_000

export async function history(): Promise<void> {
  console.log('\nHistory: with 100,000 stored games, then with none')
  const [full, empty] = [await hiloProfile(GAMES), await hiloProfile()]
  const runs = await repeat(async () => ({
    ...(await RunningApp.use(HILO, full, async (app) => ({
      launch: app.launchMs,
      guess: await timeGuesses(app),
    }))),
    ...(await RunningApp.use(HILO, empty, async (app) => ({
      emptyLaunch: app.launchMs,
      emptyGuess: await timeGuesses(app),
    }))),
  }))
  // Apart from the launches, which would otherwise share a core with this process collecting what it has read.
  const { statistics, reading } = await repeat(async () => ({
    statistics: await RunningApp.use(HILO, full, timeStatistics),
    reading: timeReading(join(full, 'data/history')),
  }))
  compare('launch, ms', runs.launch, runs.emptyLaunch, (empty) => empty * 1.1 + 2)
  compare('a guess, ms', runs.guess, runs.emptyGuess, (empty) => empty * 1.1 + 2)
  compare('Statistics, then reading and parsing, ms', statistics, reading, (read) => read * 3)
}

async function timeGuesses(app: RunningApp): Promise<number> {
  const times: number[] = []
  while (times.length < 25) times.push(...(await winGame(app, 'HiLo', typing(app))))
  return median(times)
}

async function timeStatistics(app: RunningApp): Promise<number> {
  await app.settle()
  const time = await click(app, 'Statistics', '[aria-label=Totals]')
  // The next launch must open on a game again.
  await click(app, 'HiLo', 'input:focus')
  return time
}

function timeReading(folder: string): number {
  const start = performance.now()
  const files = readdirSync(folder).filter((file) => /^..\.json$/.test(file))
  const records = files.flatMap((file) => JSON.parse(readFileSync(join(folder, file), 'utf8')).records)
  if (records.length < GAMES) throw new Error(`Only ${records.length} games are stored`)
  return performance.now() - start
}
