import { randomUUID } from 'node:crypto'
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, beforeEach, onTestFinished, vi } from 'vitest'
import type { Argument, CallName } from '../../shared/contract'
import type { Screen, Section } from '../../shared/vocabulary'
import { answer } from '../coach/questions'
import { solve } from '../puzzles/questions'
import { createService } from '../service'
import { openProfile } from '../storage/profile'
import { makeScratchFolder } from './scratch'

// Filing and retries wait on timers. Tests run them when they mean to, and none outlives its test.
beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }))
afterEach(() => void vi.useRealTimers())

export function scratchFolder(): string {
  const folder = makeScratchFolder('hilo-unit-')
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

/** The service on real files. Opening the same folder again is a restart after a kill. */
export function open(
  folder = scratchFolder(),
  time = '2026-03-01T12:00',
  handInFolder: string | null = null,
  hostName = 'here',
) {
  const world = {
    time: new Date(time).getTime(),
    secret: 1,
    file: null as string | null,
    suggestedName: '',
    clipboard: '',
  }
  const profile = openProfile(folder, hostName, () => {})
  const service = createService(profile, {
    coach: async (name, ...args) => answer(name, args),
    bulkCoach: async (name, ...args) => answer(name, args),
    solver: async (name, ...args) => solve(name, args),
    chance: (count) => Math.min(world.secret, count) - 1,
    now: () => world.time++,
    newId: randomUUID,
    undoTyping: () => {},
    copy: (text) => void (world.clipboard = text),
    readClipboard: () => world.clipboard,
    // The page itself is what a unit test can read.
    makePdf: async (html) => Buffer.from(html),
    handInFolder,
    language: (choice) => ({ choice, code: 'en' }),
    onLanguageChosen: () => {},
    onChange: () => {},
    chooseFileToWrite: async (name) => ((world.suggestedName = name), world.file),
    chooseFilesToRead: async () => (world.file === null ? [] : [world.file]),
  })

  const call = async <Name extends CallName>(name: Name, argument?: Argument<Name>) =>
    (await service.call(name, argument as Argument<Name>)).result

  /** The view as the window gets it once the data is ready. */
  async function view() {
    await service.ready
    return service.refresh()
  }

  async function shown() {
    const { screen } = await view()
    if (screen.kind !== 'play') throw new Error(`The screen is ${screen.kind}`)
    return screen
  }

  /** Guesses in the game of a screen, or of the retry that is open, and then goes back to the screen before. */
  async function guess(screen: Screen | 'retry', ...guesses: (number | string)[]) {
    const before = (await view()).route.screen
    const visits = screen !== 'retry' && screen !== before
    if (visits) await call('show', screen)
    const game = (await shown()).game?.id ?? randomUUID()
    for (const text of guesses) await call('guess', { game, text: String(text) })
    if (visits) await call('show', before)
  }

  const game = async () => (await shown()).game ?? Promise.reject(new Error('There is no game'))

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
    shown,
    guess,
    play,
    view,
    game,
    hint: async () => call('hint', (await game()).id),
    giveUp: async () => call('giveUp', (await game()).id),
    statistics: (section: Section | null = null, bound: number | null = null, page = 0) =>
      call('statistics', { section, bound, page }),
    setClock: (local: string) => void (world.time = new Date(local).getTime()),
    read: (file: string) => readFileSync(join(folder, file), 'utf8'),
    write: (file: string, text: string) => writeFileSync(join(folder, file), text),
  }
}

export type App = ReturnType<typeof open>
