import { setTimeout as sleep } from 'node:timers/promises'
import { goTo, typing, winGame, type Game, type Guesser } from './support/player'
import { bareProfile, hiloProfile } from './support/profiles'
import { compare, FRAME_MS, percentile, repeat } from './support/report'
import { BARE, HILO, RunningApp } from './support/running-app'

const IDLE_MS = 5000
/** V8 collects garbage after about eight quiet seconds, and Chromium frees its spare tiles. */
const REST_MS = 12_000
/** About as many as ten games take. */
const BARE_PRESSES = 60

export async function launch(): Promise<void> {
  console.log('\nLaunch: HiLo, then the bare window')
  const profiles = { hilo: await hiloProfile(), bare: await bareProfile() }
  const { hilo, bare } = await repeat(async () => ({
    hilo: await RunningApp.use(HILO, profiles.hilo, ({ launchMs }) => launchMs),
    bare: await RunningApp.use(BARE, profiles.bare, ({ launchMs }) => launchMs),
  }))
  compare('until a key press is accepted, ms', hilo, bare, (bare) => bare * 1.15)
}

export async function play(): Promise<void> {
  console.log('\nTen games, five of HiLo and five of Hot/Cold with hints: HiLo, then the bare window')
  const profiles = { hilo: await hiloProfile(), bare: await bareProfile() }
  const runs = await repeat(async () => {
    const hilo = await RunningApp.use(HILO, profiles.hilo, async (app) =>
      afterPlay(app, await winGames(app, 10, typing(app))),
    )
    const { reply, memory, idle, rested } = await RunningApp.use(BARE, profiles.bare, async (app) =>
      afterPlay(app, await typeDigits(app)),
    )
    return { ...hilo, bareKey: reply, bareMemory: memory, bareIdle: idle, bareRested: rested }
  })
  compare('key to painted answer, 95th percentile, ms', runs.reply, runs.bareKey, (bare) => bare + FRAME_MS)
  compare('memory 3 s later, MB', runs.memory, runs.bareMemory, (bare) => bare * 1.15)
  compare('memory 20 s later, MB', runs.rested, runs.bareRested, (bare) => bare * 1.15)
  compare('idle with a focused field, % of a core', runs.idle, runs.bareIdle, (bare) => bare + 0.5)
}

export async function endurance(): Promise<void> {
  console.log('\nEndurance: after 1,000 more games, then after the first ten')
  const runs = await repeat(async () =>
    RunningApp.use(HILO, await hiloProfile(), async (app) => {
      const early = await afterPlay(app, await winGames(app, 10, typing(app)))
      const late = await afterPlay(app, await winGames(app, 1000, submitting(app)))
      return { early: early.memory, late: late.memory, earlyRested: early.rested, lateRested: late.rested }
    }),
  )
  compare('memory 3 s later, MB', runs.late, runs.early, (early) => early * 1.1)
  compare('memory 20 s later, MB', runs.lateRested, runs.earlyRested, (early) => early * 1.1)
}

type AfterPlay = Record<'reply' | 'memory' | 'idle' | 'rested', number>

async function afterPlay(app: RunningApp, replyTimes: number[]): Promise<AfterPlay> {
  await app.settle()
  const memory = app.megabytes()
  await sleep(REST_MS)
  const idle = await app.idlePercent(IDLE_MS)
  return { reply: percentile(replyTimes, 95), memory, idle, rested: app.megabytes() }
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

/** Guesses with no pause and no timing, to get through many games. */
function submitting(app: RunningApp): Guesser {
  return (guess) =>
    app.run(async (guess) => {
      const field = document.querySelector<HTMLInputElement>('input:focus')
      if (!field) throw new Error('The guess field has lost the focus')
      const before = document.querySelector('#feedback span')
      field.value = String(guess)
      field.form?.requestSubmit()
      while (before?.isConnected) await new Promise((next) => setTimeout(next))
      return NaN
    }, guess)
}
