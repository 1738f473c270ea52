import { setTimeout as sleep } from 'node:timers/promises'
import { goTo, submitting, typing, winGame, type Game, type Guesser } from './support/player'
import { bareProfile, hiloProfile, sharedLargeProfile } from './support/profiles'
import { compare, FRAME_MS, percentile, repeat } from './support/report'
import { BARE, HILO, RunningApp } from './support/running-app'

/** V8 collects garbage after about eight quiet seconds, and Chromium frees its spare tiles. */
const SETTLING_MS = 15_000
const IDLE_MS = 5000
/** Once the coach's thread has ended, V8 collects again. After that, memory stays level. */
const LAST_COLLECTION_MS = 10_000
/** About as many as ten games take. */
const BARE_PRESSES = 60
/** Memory varies by about 1%, and each run takes over a minute. */
const RUNS = 3

export async function memory(): Promise<void> {
  console.log('\nTen games, five of Hot/Cold with hints and five of HiLo: HiLo, then the bare window')
  const profiles = {
    empty: await hiloProfile(),
    large: await sharedLargeProfile(),
    bare: await bareProfile(),
  }
  const play = async (app: RunningApp) => rest(app, await winGames(app, 10, typing(app)))
  const runs = await repeat(async () => {
    const empty = await RunningApp.use(HILO, profiles.empty, play)
    const large = await RunningApp.use(HILO, profiles.large, play)
    const bare = await RunningApp.use(BARE, profiles.bare, async (app) => rest(app, await typeDigits(app)))
    return {
      ...empty,
      large: large.rested,
      bare: bare.rested,
      bareSettling: bare.settling,
      bareKey: bare.reply,
      bareIdle: bare.idle,
    }
  }, RUNS)
  compare('memory after 20 s with no games, MB', runs.settling, runs.bareSettling, (bare) => bare * 1.15)
  compare('resting memory with no games, MB', runs.rested, runs.bare, (bare) => bare * 1.15)
  compare('resting memory with 100,000 games, MB', runs.large, runs.bare, (bare) => bare * 1.15)
  compare('key to painted answer, 95th percentile, ms', runs.reply, runs.bareKey, (bare) => bare + FRAME_MS)
  compare('idle with a focused field, % of a core', runs.idle, runs.bareIdle, (bare) => bare + 0.5)
}

export async function endurance(): Promise<void> {
  console.log('\nEndurance: memory in one launch, then the same before those games')
  const restAfter = async (app: RunningApp, games: number) =>
    (await rest(app, await winGames(app, games, submitting(app)))).rested
  const runs = await repeat(
    async () =>
      RunningApp.use(HILO, await hiloProfile(), async (app) => {
        const [early, late] = [await restAfter(app, 10), await restAfter(app, 300)]
        const kept = await withoutGarbage(app)
        await restAfter(app, 1000)
        return { early, late, kept, keptLater: await withoutGarbage(app) }
      }),
    1,
  )
  compare('resting, from 10 games to 310, MB', runs.late, runs.early, (early) => early * 1.1)
  compare('without garbage, from 310 to 1310, MB', runs.keptLater, runs.kept, (kept) => kept * 1.1)
}

/** Resting memory swings by a tenth with the garbage that the page holds. A leak would show in what is left. */
async function withoutGarbage(app: RunningApp): Promise<number> {
  await app.send('HeapProfiler.collectGarbage')
  await sleep(LAST_COLLECTION_MS)
  return app.megabytes()
}

async function rest(
  app: RunningApp,
  replies: number[],
): Promise<Record<'reply' | 'settling' | 'idle' | 'rested', number>> {
  await sleep(SETTLING_MS)
  const idle = await app.idlePercent(IDLE_MS)
  const settling = app.megabytes()
  await sleep(LAST_COLLECTION_MS)
  return { reply: percentile(replies, 95), settling, idle, rested: app.megabytes() }
}

/** Changes game after every five, and ends on HiLo with the field focused. */
async function winGames(app: RunningApp, count: number, guess: Guesser): Promise<number[]> {
  const times: number[] = []
  for (let played = 0; played < count; played++) {
    const game: Game = played % 10 < 5 ? 'Hot/Cold' : 'HiLo'
    if (played % 5 === 0) await goTo(app, game)
    times.push(...(await winGame(app, game, guess)))
  }
  return times
}

async function typeDigits(app: RunningApp): Promise<number[]> {
  const times: number[] = []
  while (times.length < BARE_PRESSES) {
    await app.clearField()
    times.push(await app.timeKey('5', null))
  }
  return times
}
