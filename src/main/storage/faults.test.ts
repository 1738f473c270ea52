import { chmodSync, cpSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { open, scratchFolder, type App } from '../testing/harness'
import { TextStore } from './text-store'

afterEach(() => void vi.restoreAllMocks())

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) => file.includes('.json'))
const setAside = (app: App) =>
  filesIn(app.folder)
    .filter((file) => file.includes('.damaged-'))
    .map(app.read)
const historyFile = (app: App) =>
  filesIn(app.folder)
    .find((file) => /[\da-f]{2}\.json$/.test(file) && file.startsWith('history'))
    ?.replace('\\', '/') ?? ''
const spareOf = (file: string) => file.replace('.json', '.spare.json')

/** A profile with something in every kind of file. */
async function livedIn() {
  const app = open()
  await app.call('addPlayer', 'Sam')
  await app.call('setTheme', 'dark')
  await app.call('show', 'you-choose')
  await app.call('newGame')
  await app.play('hot-cold', 37, 25, 37)
  await app.play('hilo', 700, 500)
  await app.statistics()
  await app.service.tidyUp()
  return app
}

async function contents(app: App) {
  await app.service.tidyUp()
  const { settings, players } = await app.view()
  return {
    settings,
    players,
    hunts: app.profile.hunts.value,
    games: app.profile.games.unfinished,
    statistics: await app.statistics(),
  }
}

test('killed after any write, a game is unfinished or recorded once', async () => {
  const app = open()
  await app.play('hot-cold', 37, 25)
  const snapshots: string[] = []
  const snapshot = () =>
    cpSync(app.folder, snapshots[snapshots.push(scratchFolder()) - 1] ?? '', { recursive: true })
  const write = TextStore.prototype.write
  snapshot()
  vi.spyOn(TextStore.prototype, 'write').mockImplementation(function (this: TextStore, text) {
    write.call(this, text)
    snapshot()
  })
  await app.guess('hot-cold', 37)
  await app.service.tidyUp()
  vi.restoreAllMocks()

  const recorded = []
  for (const folder of snapshots) {
    const revived = open(folder, '2026-03-02T12:00')
    const unfinished = revived.profile.games.unfinished.length
    await revived.guess('hot-cold', ...(unfinished ? [37] : []))
    await revived.play('hot-cold', 1, 1)
    expect((await revived.table()).announcements).toContainEqual({ kind: 'batting', played: 2, won: 2 })
    expect((await revived.statistics()).games.map(({ secret }) => secret)).toEqual([1, 37])
    expect((await revived.view()).notices).toEqual([])
    recorded.push(!unfinished)
  }
  expect(recorded).toEqual([false, ...Array(snapshots.length - 1).fill(true)])
  expect(snapshots.length).toBeGreaterThan(6)
})

describe.each([
  'settings.json',
  'players.json',
  'games.json',
  'you-choose.json',
  'history/summary.json',
  'a history file',
])('%s', (name) => {
  const fileIn = (app: App) => (name.endsWith('.json') ? name : historyFile(app))

  test.each([
    ['empty', () => ''],
    ['cut short', (text: string) => text.slice(0, text.length / 2)],
    ['null', () => 'null'],
    ['an array', () => '[]'],
    ['the wrong shape', () => '{"format":1,"settings":3,"players":{},"games":"x","records":null}'],
  ])('that is %s is set aside, reported and repaired', async (_, damage) => {
    const app = await livedIn()
    const [file, before] = [fileIn(app), await contents(app)]
    const damaged = damage(app.read(file))
    app.write(file, damaged)

    const reopened = open(app.folder)
    expect(await contents(reopened)).toEqual(before)
    expect((await reopened.view()).notices).toEqual([
      { kind: 'damaged', file, extent: 'whole', recovered: true },
    ])
    expect(setAside(app)).toEqual([damaged])
    expect((await open(app.folder).view()).notices).toEqual([])
  })

  test('from a newer format is reported and never written', async () => {
    const app = await livedIn()
    const file = fileIn(app)
    const newer = '{"format":2,"something":"new"}'
    for (const each of [file, spareOf(file)]) app.write(each, newer)

    const reopened = open(app.folder)
    await reopened.service.tidyUp()
    await reopened.call('addPlayer', 'Kim')
    await reopened.play('hilo', 5, 5)
    expect((await reopened.statistics()).totals.won).toBe(1)
    await reopened.call('show', 'you-choose')
    await reopened.call('newGame')
    for (const { id } of (await reopened.view()).players) await reopened.call('deletePlayer', id)

    expect((await reopened.view()).notices).toEqual([{ kind: 'newer', file }])
    expect([app.read(file), app.read(spareOf(file))]).toEqual([newer, newer])
  })
})

test('a stored file that an editor saved with a byte-order mark is sound', async () => {
  const app = await livedIn()
  app.write('players.json', `\ufeff${app.read('players.json')}\r\n`)
  expect(await open(app.folder).view()).toMatchObject({ notices: [], player: { name: 'Sam' } })
})

test('a damaged or newer spare copy is not written over unseen', async () => {
  const app = await livedIn()
  app.write('games.spare.json', '{"format":1,"ga')
  app.write('settings.spare.json', '{"format":2}')

  const reopened = open(app.folder)
  await reopened.guess('hilo', 600)
  await reopened.call('setTheme', 'light')
  expect((await reopened.view()).notices).toMatchObject([
    { kind: 'damaged', file: 'games.spare.json' },
    { kind: 'newer', file: 'settings.spare.json' },
  ])
  expect([setAside(app), app.read('settings.spare.json')]).toEqual([['{"format":1,"ga'], '{"format":2}'])
  expect(app.read('games.spare.json')).toBe(app.read('games.json'))
  expect((await open(app.folder).view()).settings.theme).toBe('light')
})

test('past games that vanish with their spare copy are reported once', async () => {
  const app = await livedIn()
  const file = historyFile(app)
  for (const each of [file, spareOf(file)]) rmSync(join(app.folder, each))
  for (const notices of [[{ kind: 'history-lost' }], []]) {
    const reopened = open(app.folder)
    await reopened.service.tidyUp()
    expect((await reopened.view()).notices).toEqual(notices)
  }
})

test('one bad setting is set aside alone', async () => {
  const app = await livedIn()
  const damaged = app.read('settings.json').replace('"hiloBound":1000', '"hiloBound":-4')
  for (const file of ['settings.json', 'settings.spare.json']) app.write(file, damaged)
  expect(await open(app.folder).view()).toMatchObject({
    settings: { hiloBound: 1000, theme: 'dark' },
    notices: [{ kind: 'damaged', extent: 'part', recovered: false }],
  })
  expect(setAside(app)).toContain(damaged)
})

test('one bad record is set aside alone, and comes back if the spare copy has it', async () => {
  const app = await livedIn()
  const file = historyFile(app)
  const [good] = JSON.parse(app.read(file)).records
  const other = { ...good, id: good.id.slice(0, -12) + '0'.repeat(12) }
  const damaged = JSON.stringify({ format: 1, records: [{ ...good, secret: 999 }, other] })

  app.write(file, damaged)
  expect((await open(app.folder).statistics()).totals.played).toBe(2)

  for (const each of [file, spareOf(file)]) app.write(each, damaged)
  expect((await open(app.folder).statistics()).games.map(({ id }) => id)).toEqual([other.id])
  expect(setAside(app)).toContain(damaged)
})

test('games outlive the list of players', async () => {
  const app = await livedIn()
  for (const file of ['players.json', 'players.spare.json']) app.write(file, '')
  const reopened = open(app.folder)
  expect((await reopened.view()).player.name).toBe('Recovered player')
  expect((await reopened.statistics()).totals.won).toBe(1)
})

test('an old spare copy does not bring back a game that has been recorded', async () => {
  const app = await livedIn()
  const old = app.read('games.json')
  await app.guess('hilo', 700)
  await app.statistics()
  app.write('games.spare.json', old)
  app.write('games.json', '')
  expect(open(app.folder).profile.games.unfinished).toEqual([])
})

describe('when saving fails', () => {
  type Fault = (app: App) => () => void

  const fullDisk: Fault = () => {
    const spy = vi.spyOn(TextStore.prototype, 'write').mockImplementation(() => {
      throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC' })
    })
    return () => spy.mockRestore()
  }

  const readOnlyFolder: Fault = ({ folder }) => {
    // Root may write anywhere, so it becomes another user for the while.
    const isRoot = process.geteuid?.() === 0
    const folders = [folder, join(folder, 'history')]
    for (const each of folders) chmodSync(each, 0o555)
    if (isRoot) process.seteuid?.('nobody')
    return () => {
      if (isRoot) process.seteuid?.(0)
      for (const each of folders) chmodSync(each, 0o755)
    }
  }

  const refusedRename: Fault = ({ folder }) => {
    const target = join(folder, 'games.json')
    rmSync(target)
    mkdirSync(join(target, 'in the way'), { recursive: true })
    return () => rmSync(target, { recursive: true })
  }

  test.for([
    ['the disk is full', fullDisk],
    ['the folder is read-only', readOnlyFolder],
    ['a rename is refused', refusedRename],
  ] as const)('because %s, play goes on and saving catches up', async ([, fault], { skip }) => {
    if (fault === readOnlyFolder && process.platform === 'win32') skip('Windows ignores a folder’s mode')
    const app = await livedIn()
    const mend = fault(app)
    try {
      await app.guess('hilo', 700)
      await app.play('hilo', 20, 10)
      expect((await app.statistics('hilo')).totals.won).toBe(1)
      expect((await app.view()).notices).toMatchObject([{ kind: 'saving-fails' }])
    } finally {
      mend()
    }

    vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 60_000)
    vi.advanceTimersByTime(1000)
    expect((await app.view()).notices).toEqual([])
    const reopened = open(app.folder)
    expect((await reopened.game()).turns).toMatchObject([{ guess: 10 }])
    expect((await reopened.statistics('hilo')).totals.played).toBe(1)
  })
})

test.each(['resetStatistics', 'deletePlayer'] as const)(
  '%s leaves no copy of the games, and spares other players',
  async (call) => {
    const first = await livedIn()
    const { player, players } = await first.view()
    const game = (await first.statistics()).games[0]?.id ?? ''
    first.write(historyFile(first), first.read(historyFile(first)).slice(0, -3))

    const app = open(first.folder)
    await app.call('switchPlayer', players[0]?.id)
    await app.play('hilo', 5, 5)
    await app.call(call, player.id)

    const stored = filesIn(app.folder)
      .map((file) => readFileSync(join(app.folder, file), 'utf8'))
      .join()
    expect(stored).not.toContain(game)
    expect(stored.includes('Sam')).toBe(call === 'resetStatistics')
    expect((await open(app.folder).statistics()).totals.played).toBe(1)
  },
)
