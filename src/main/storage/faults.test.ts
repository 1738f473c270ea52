import { mkdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { open, scratchFolder, type App } from '../testing/harness'
import {
  backupOf,
  bothOf,
  copyOf,
  failReading,
  failWriting,
  letRetriesRun,
  livedIn,
  restore,
  restrict,
  statesDuring,
} from '../testing/stored'

/** Starts a fault, and returns the function that ends it. */
type Fault = (folder: string) => () => void

const noticesOf = async (app: App) => (await app.view()).notices
const isWindows = process.platform === 'win32'

test('killed after any write, a game is unfinished or recorded once', async () => {
  const app = await livedIn()
  await app.play('hot-cold', 38, 25)
  const states = await statesDuring(app.folder, async () => {
    await app.guess('hot-cold', 38)
    await app.service.tidyUp()
    app.service.close()
  })

  const recorded = []
  for (const folder of states) {
    const revived = open(folder, '2026-03-02T12:00')
    const isUnfinished = (await revived.game()).turns.length > 0
    if (isUnfinished) await revived.guess('hot-cold', 38)
    await revived.play('hot-cold', 1, 1)
    expect((await revived.shown()).announcements).toContainEqual({ kind: 'batting', played: 3, won: 3 })
    expect((await revived.statistics()).games.map(({ secret }) => secret)).toEqual([1, 38, 37])
    expect(await noticesOf(revived)).toEqual([])
    recorded.push(!isUnfinished)
  }
  expect(recorded).toEqual([false, ...Array(states.length - 1).fill(true)])
  expect(states.length).toBeGreaterThan(6)
})

test.each([
  ['the unfinished games', 'unfinished', { turns: 0, played: 1 }],
  ['the log', 'games-', { turns: 1, played: 0 }],
  ['the log’s spare copy', '.spare.jsonl', { turns: 0, played: 1 }],
])('if only %s cannot be written, a game is either unfinished or recorded', async (_, struck, expected) => {
  const app = await livedIn()
  const mend = failWriting('EIO', (file) => file.includes(struck))
  await app.guess('hilo', 700)
  await app.statistics()
  app.service.close()
  mend()

  const reopened = open(copyOf(app.folder))
  const turns = (await reopened.shown()).game?.turns.length
  expect({ turns, played: (await reopened.statistics('hilo')).totals.played }).toEqual(expected)
})

describe('when saving fails', () => {
  const fullDisk: Fault = () => failWriting('ENOSPC')
  const readOnlyFolder: Fault = (folder) => restrict([folder, join(folder, 'format-3/here')], 0o555)
  const folderInTheWay: Fault = (folder) => {
    const target = join(folder, 'format-3/here/unfinished.json')
    rmSync(target)
    mkdirSync(join(target, 'in the way'), { recursive: true })
    return () => rmSync(target, { recursive: true })
  }

  test.for([
    ['the disk is full', fullDisk, { kind: 'saving-fails', cause: 'disk-full' }],
    ['the folder is read-only', readOnlyFolder, { kind: 'saving-fails', cause: 'refused' }],
    ['a folder has the name of a file', folderInTheWay, { kind: 'unreadable' }],
  ] as const)('because %s, play goes on and saving catches up', async ([, fault, notice], { skip }) => {
    if (fault === readOnlyFolder && isWindows) skip('Windows ignores a folder’s mode')
    const app = await livedIn()
    const mend = fault(app.folder)
    try {
      await app.guess('hilo', 700)
      await app.play('hilo', 20, 10)
      expect((await app.statistics('hilo')).totals.won).toBe(1)
      expect(await noticesOf(app)).toMatchObject([notice])
    } finally {
      mend()
    }

    await letRetriesRun()
    expect((await noticesOf(app)).filter(({ kind }) => kind === notice.kind)).toEqual([])
    const reopened = open(app.folder)
    expect((await reopened.game()).turns).toMatchObject([{ guess: 10 }])
    expect((await reopened.statistics('hilo')).totals.played).toBe(1)
  })
})

describe('when the data folder is out of reach for a while', () => {
  const forbidden: Fault = (folder) => restrict([folder], 0)
  const gone: Fault = (folder) => {
    renameSync(folder, `${folder}-away`)
    return () => renameSync(`${folder}-away`, folder)
  }
  const unmounted: Fault = (folder) => {
    const bringBack = gone(folder)
    symlinkSync(`${folder}-nowhere`, folder, 'junction')
    return () => (rmSync(folder), bringBack())
  }

  test.for([
    ['it may not be read', forbidden],
    ['it is gone', gone],
    ['its link leads nowhere', unmounted],
  ] as const)('during play, because %s, nothing is lost', async ([, fault], { skip }) => {
    if (fault === forbidden && isWindows) skip('Windows ignores a folder’s mode')
    const app = open((await livedIn()).folder, '2026-03-02T12:00')
    const mend = fault(app.folder)
    try {
      await app.guess('hilo', 700)
      await app.play('hot-cold', 9, 9)
      await app.call('addPlayer', 'Kim')
      expect(await noticesOf(app)).toEqual([{ kind: 'folder-unreachable', folder: app.folder }])
    } finally {
      mend()
    }

    await letRetriesRun()
    expect(await noticesOf(app)).toEqual([])
    const reopened = open(app.folder)
    const { players } = await reopened.view()
    expect(players.map(({ label }) => label)).toEqual(['Guest', 'Sam', 'Kim'])
    expect(reopened.profile.games.summary(players[1]?.id ?? '').recent.map(({ secret }) => secret)).toEqual([
      37, 700, 9,
    ])
  })

  test.for([
    ['it may not be read', forbidden],
    ['its link leads nowhere', unmounted],
  ] as const)('at launch, because %s, the players come back with it', async ([, fault], { skip }) => {
    if (fault === forbidden && isWindows) skip('Windows ignores a folder’s mode')
    const { folder } = await livedIn()
    const mend = fault(folder)
    const app = open(folder)
    try {
      await app.call('show', 'hilo')
      expect(await noticesOf(app)).toEqual([{ kind: 'folder-unreachable', folder }])
    } finally {
      mend()
    }

    await letRetriesRun()
    for (const each of [app, open(folder)]) {
      expect(await each.view()).toMatchObject({
        notices: [],
        players: [{ label: 'Guest' }, { label: 'Sam' }],
        player: { label: 'Sam' },
        settings: { theme: 'dark' },
      })
      expect((await each.game()).turns).toMatchObject([{ guess: 500 }])
    }
  })

  test.for([[[]], [[3]]])('whoever began to play meanwhile goes on playing: %j', async ([guesses]) => {
    const { folder } = await livedIn()
    const mend = unmounted(folder)
    const app = open(folder)
    await app.call('show', 'hilo')
    expect(app.profile.disk.saveAll(), 'nothing to lose yet').toBe(true)
    await app.play('hilo', 9, ...guesses)
    expect(app.profile.disk.saveAll()).toBe(false)
    const { id } = await app.game()
    mend()
    await letRetriesRun()
    for (const each of [app, open(folder)]) {
      expect(await each.view()).toMatchObject({
        players: { length: 3 },
        player: { label: 'Guest (2)' },
        screen: { game: { id } },
      })
    }
  })
})

describe('a file that is busy', () => {
  test('at launch is tried again, and what was changed meanwhile is added to it', async () => {
    const { folder } = await livedIn()
    const files = bothOf('format-3/here/players.json')
    const mend = failReading(folder, files)
    const app = open(folder)
    await app.call('addPlayer', 'Kim')
    expect(await noticesOf(app)).toEqual([{ kind: 'unreadable', file: files[0] }])
    mend()

    await letRetriesRun()
    expect(await noticesOf(app)).toEqual([])
    expect((await open(folder).view()).players.map(({ label }) => label)).toEqual(['Guest', 'Sam', 'Kim'])
  })

  test('stops a reset, makes a backup and a restore say what they lack, and is read later', async () => {
    const first = await livedIn()
    const backup = await backupOf(first)
    const unread = bothOf(first.log)
    const mend = failReading(first.folder, unread)
    const app = open(first.folder)
    expect(await app.call('resetStatistics', first.sam)).toEqual(unread)
    expect(await restore(app, backup)).toMatchObject({ unread })
    expect(await app.call('backUp')).toMatchObject({ kind: 'written', unread })
    mend()

    await letRetriesRun()
    expect(await noticesOf(app)).toEqual([])
    expect((await app.statistics('hot-cold')).totals.played).toBe(1)
  })
})

test('a file in the place of the data folder is named, and saving starts once it is gone', async () => {
  const folder = join(scratchFolder(), 'data')
  writeFileSync(folder, 'not a folder')
  const app = open(folder)
  await app.play('hilo', 5, 5)
  await app.service.tidyUp()
  expect(await noticesOf(app)).toEqual([{ kind: 'folder-is-file', folder }])

  rmSync(folder)
  await letRetriesRun()
  expect(await noticesOf(app)).toEqual([])
  const reopened = open(folder)
  expect([(await reopened.view()).player.label, (await reopened.statistics()).totals.won]).toEqual([
    'Guest',
    1,
  ])
})
