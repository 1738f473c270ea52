/** User data folders to launch on. Each has been launched on once, since the first launch fills Chromium's caches. */
import { randomUUID } from 'node:crypto'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { BARE, HILO, RunningApp } from './running-app'

export const MANY_GAMES = 100_000
const GAME_INTERVAL_MS = 600_000

const SCRATCH = mkdtempSync(join(tmpdir(), 'hilo-bench-'))
process.on('exit', () => rmSync(SCRATCH, { recursive: true, force: true, maxRetries: 5 }))

let largeProfile: Promise<string> | undefined

export function bareProfile(): Promise<string> {
  return launchedOnce(BARE, temporaryFolder())
}

/** One player, with so many finished games of HiLo. `settings` are named as in format 1. */
export function hiloProfile(games = 0, settings: object = {}): Promise<string> {
  return launchedOnce(HILO, format1Profile(games, settings))
}

/** With a HiLo game begun, so that any release opens on a field that takes a key. */
export function profileWithGame(app: string): Promise<string> {
  return launchedOnce(app, format1Profile(0, {}, true))
}

/** With `MANY_GAMES`. The parts share it, so each must leave it on a HiLo game. */
export function sharedLargeProfile(): Promise<string> {
  return (largeProfile ??= hiloProfile(MANY_GAMES))
}

/** As the first release left it, for the app to migrate. That format cannot change, so neither need this. */
export function format1Profile(games: number, settings: object = {}, hasGame = false): string {
  const folder = temporaryFolder()
  mkdirSync(join(folder, 'data/history'), { recursive: true })
  function write(name: string, fields: object): void {
    const text = JSON.stringify({ format: 1, ...fields })
    for (const copy of ['json', 'spare.json']) writeFileSync(join(folder, `data/${name}.${copy}`), text)
  }

  const player = randomUUID()
  const now = Date.now()
  write('settings', { settings: { player, ...settings } })
  write('players', { players: [{ id: player, name: null }] })
  if (hasGame) write('games', { games: [{ ...dealt(player, now), turns: [], gaveUp: false }] })
  const files: Record<string, object[]> = {}
  for (let index = 0; index < games; index++) {
    const record = wonByHalving(player, now - index * GAME_INTERVAL_MS)
    ;(files[record.id.slice(0, 2)] ??= []).push(record)
  }
  for (const [name, records] of Object.entries(files)) write(`history/${name}`, { records })
  return folder
}

/** Removed when the benchmark ends. */
export function temporaryFolder(): string {
  return mkdtempSync(join(SCRATCH, 'folder-'))
}

async function launchedOnce(app: string, folder: string): Promise<string> {
  await RunningApp.use(app, folder, (running) => running.settle())
  return folder
}

function dealt(player: string, startedAt: number) {
  const secret = 1 + Math.floor(Math.random() * 1000)
  const origin = { kind: 'ordinary' }
  return { id: randomUUID(), player, mode: 'hilo', bound: 1000, origin, secret, hinted: false, startedAt }
}

function wonByHalving(player: string, endedAt: number) {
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
