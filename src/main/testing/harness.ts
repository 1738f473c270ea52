import { randomUUID } from 'node:crypto'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, onTestFinished, vi } from 'vitest'
import type { Argument, CallName } from '../../shared/contract'
import type { Section, SlotId } from '../../shared/vocabulary'
import { answer } from '../coach/questions'
import { createService } from '../service/service'
import { openProfile } from '../storage/profile'

// Filing and retries wait on timers. Tests run them when they mean to, and none outlives its test.
beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }))
afterEach(() => void vi.useRealTimers())

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'hilo-unit-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

/** The service on real files. Opening the same folder again is a restart after a kill. */
export function open(folder = scratchFolder(), time = '2026-03-01T12:00') {
  const world = { time: new Date(time).getTime(), secret: 1, file: null as string | null, suggestedName: '' }
  const profile = openProfile(folder, () => {})
  const service = createService(profile, {
    coach: async (name, ...args) => answer(name, args),
    chance: (count) => Math.min(world.secret, count) - 1,
    now: () => world.time++,
    newId: randomUUID,
    copy: () => {},
    chooseFileToWrite: async (name) => ((world.suggestedName = name), world.file),
    chooseBackupToRead: async () => world.file,
  })

  const call = async <Name extends CallName>(name: Name, argument?: Argument<Name>) =>
    (await service.call(name, argument as Argument<Name>)).result

  async function table() {
    const { screen } = await service.view()
    if (screen.kind !== 'play') throw new Error(`The screen is ${screen.kind}`)
    return screen
  }

  async function guess(id: SlotId, ...guesses: (number | string)[]) {
    for (const text of guesses) await call('guess', { slot: id, text: String(text) })
  }

  /** Starts a game with a known secret and makes the guesses. */
  async function play(mode: 'hilo' | 'hot-cold', secret: number, ...guesses: number[]) {
    world.secret = secret
    await call('show', mode)
    await call('newGame')
    await guess(mode, ...guesses)
  }

  return {
    folder,
    world,
    profile,
    service,
    call,
    table,
    guess,
    play,
    view: service.view,
    game: async () => (await table()).game ?? Promise.reject(new Error('There is no game')),
    statistics: (section: Section | null = null, bound: number | null = null, page = 0) =>
      call('statistics', { section, bound, page }),
    setClock: (local: string) => void (world.time = new Date(local).getTime()),
    read: (file: string) => readFileSync(join(folder, file), 'utf8'),
    write: (file: string, text: string) => writeFileSync(join(folder, file), text),
  }
}

export type App = ReturnType<typeof open>
