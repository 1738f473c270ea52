/** User data folders to launch on. */
import { randomUUID } from 'node:crypto'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { GameRecord } from '../../src/main/engine/record'
import { openProfile } from '../../src/main/storage/profile'
import type { Settings } from '../../src/shared/settings'
import { BARE, HILO, RunningApp } from './running-app'

const GAME_INTERVAL_MS = 600_000

/** The first launch fills Chromium's caches, so it is not one to measure. */
export async function bareProfile(): Promise<string> {
  const folder = temporaryFolder()
  await RunningApp.use(BARE, folder, (app) => app.settle())
  return folder
}

/** One player, with a HiLo game about to begin and so many finished ones. */
export async function hiloProfile(games = 0, settings: Partial<Settings> = {}): Promise<string> {
  const folder = temporaryFolder()
  const profile = openProfile(join(folder, 'data'), () => {})
  const player = randomUUID()
  const now = Date.now()
  profile.players.save([{ id: player, name: null }])
  profile.settings.change(settings)
  profile.games.put({ ...dealt(player, now), turns: [], gaveUp: false })
  await profile.history.addAll(
    Array.from({ length: games }, (_, index) => wonByHalving(player, now - index * GAME_INTERVAL_MS)),
  )
  await profile.history.check()
  await RunningApp.use(HILO, folder, (app) => app.settle())
  return folder
}

type Dealt = Omit<GameRecord, 'guesses' | 'outcome' | 'endedAt' | 'marks'>

function dealt(player: string, startedAt: number): Dealt {
  const secret = 1 + Math.floor(Math.random() * 1000)
  const origin = { kind: 'ordinary' } as const
  return { id: randomUUID(), player, mode: 'hilo', bound: 1000, origin, secret, hinted: false, startedAt }
}

function wonByHalving(player: string, endedAt: number): GameRecord {
  const game = dealt(player, endedAt - GAME_INTERVAL_MS / 10)
  const guesses: number[] = []
  for (let least = 1, greatest = game.bound; guesses.at(-1) !== game.secret;) {
    const guess = Math.floor((least + greatest) / 2)
    guesses.push(guess)
    if (guess < game.secret) least = guess + 1
    else greatest = guess - 1
  }
  const marks = { skill: 100, grades: 'B'.repeat(guesses.length) }
  return { ...game, guesses, outcome: 'won', endedAt, marks }
}

function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'hilo-bench-'))
  process.on('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }))
  return folder
}
