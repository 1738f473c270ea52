import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import { SECTIONS } from '../../shared/vocabulary'
import { open, type App } from '../testing/harness'
import {
  bothOf,
  copyOf,
  failReading,
  failWriting,
  filesIn,
  FIXTURES,
  letRetriesRun,
  setAsideIn,
  statesDuring,
  textsIn,
} from '../testing/stored'
import { YOU_CHOOSE_GAMES } from '../storage/you-choose'

const RELEASED = join(FIXTURES, 'profile-format-1')
const TODAY = '2026-12-26T18:00'
const ZOE = '6710ca2c-a538-4323-b108-f3c06a76efb5'

const oldFilesIn = (folder: string) => filesIn(folder).filter((file) => !/^format-3|\.damaged-/.test(file))

async function everything({ view, profile }: App) {
  const { settings } = await view()
  const players = profile.players.all
  return {
    settings,
    players,
    youChoose: profile.collection(YOU_CHOOSE_GAMES).all,
    unfinished: players.map(({ id }) => profile.games.unfinished(id)),
    records: players.map(({ id }) => profile.games.records(id)),
  }
}

const whole = () => everything(open(copyOf(RELEASED), TODAY))

function changed(files: string[], change: (text: string) => string): string {
  const folder = copyOf(RELEASED)
  for (const path of files.map((file) => join(folder, file)))
    writeFileSync(path, change(readFileSync(path, 'utf8')))
  return folder
}

test.each(['profile', 'backup'])('a %s in format 1 opens whole', async (kind) => {
  const app = open(kind === 'profile' ? copyOf(RELEASED) : undefined, TODAY)
  if (kind === 'backup') {
    app.world.file = join(FIXTURES, 'backup-format-1.json')
    await app.call('restore')
  }
  await app.service.tidyUp()

  expect(await app.view()).toMatchObject({
    notices: [],
    players: [{ label: 'Guest' }, { label: 'Zoë' }],
    player: { label: 'Zoë' },
    settings: { theme: 'dark', hotColdChooser: 'devious' },
  })

  const finished = []
  for (const section of SECTIONS) {
    for (const { outcome, guesses, source, hinted } of (await app.statistics(section)).games) {
      finished.push(`${section} ${source.kind} ${outcome} ${guesses}${hinted ? ' hinted' : ''}`)
    }
  }
  expect(finished).toEqual([
    'hilo ordinary given-up 1',
    'hilo code won 1',
    'hot-cold ordinary won 1 hinted',
    'hot-cold ordinary lost 8',
    'hot-cold ordinary won 4',
    'daily daily won 2',
    'devious-hot-cold ordinary given-up 1',
  ])

  for (const [screen, guess] of [
    ['hilo', 500],
    ['higher-lower', 50],
    ['hot-cold', 15],
    ['daily', 40],
  ] as const) {
    await app.call('show', screen)
    expect(await app.game()).toMatchObject({
      outcome: null,
      turns: [{ guess }],
      chooser: screen === 'hot-cold' ? 'devious' : 'fair',
    })
  }
  await app.call('show', 'you-choose')
  expect((await app.view()).screen).toMatchObject({ game: { possible: [[51, 100]] } })

  await app.call('switchPlayer', (await app.view()).players[0]?.id)
  expect((await app.statistics()).totals.won).toBe(1)
  expect((await app.view()).settings.hotColdChooser).toBe('devious')
})

test('sound and language start as they were, and a new player with the defaults', async () => {
  const app = open(copyOf(RELEASED))
  await app.call('addPlayer', 'Kim')
  expect((await app.view()).settings).toMatchObject({ sound: false, language: 'en', hotColdChooser: 'fair' })
  expect((await open().view()).settings).toMatchObject({ sound: true, language: 'system' })
})

test('a backup has no sound or language, so a new computer keeps its own', async () => {
  const app = open()
  await app.call('changeSettings', { language: 'de' })
  app.world.file = join(FIXTURES, 'backup-format-1.json')
  await app.call('restore')
  expect((await app.view()).settings).toMatchObject({ theme: 'dark', sound: true, language: 'de' })
})

test('progress is shown, and goes when the games are ready', async () => {
  const { profile, service } = open(copyOf(RELEASED))
  const showProgress = vi.spyOn(profile.disk, 'showProgress')
  await service.ready
  const percents = showProgress.mock.calls.flatMap(([percent]) => percent ?? [])
  expect(new Set(percents).size).toBeGreaterThan(5)
  expect(percents).toEqual(percents.toSorted((one, other) => one - other))
  expect(profile.disk.notices).toEqual([])
})

test('a kill at any write loses and doubles nothing, damaged files included', async () => {
  const damaged = ['players.json', 'history/a5.json']
  const expected = await whole()
  const folder = changed(damaged, (text) => text.slice(0, 40))
  const old = textsIn(folder)
  const states = await statesDuring(folder, () => open(folder, TODAY).view())
  expect(states.length).toBeGreaterThan(40)

  // By the time that one old file is touched, the new ones must stand by themselves.
  const isTouched = (texts: Record<string, string>) =>
    Object.keys(old).some((file) => texts[file] !== old[file])
  const alone = copyOf(states.find((state) => isTouched(textsIn(state))) ?? '')
  for (const file of oldFilesIn(alone)) rmSync(join(alone, file))
  expect(await everything(open(alone, TODAY))).toEqual(expected)

  for (const state of states) {
    const revived = open(state, TODAY)
    expect(await everything(revived)).toEqual(expected)
    expect(
      (await revived.view()).notices.filter((notice) => !('file' in notice && damaged.includes(notice.file))),
    ).toEqual([])
    expect([oldFilesIn(state), setAsideIn(revived).length]).toEqual([[], damaged.length])
  }
})

test('on a full disk everything opens, the old files stay, and the next launch ends the job', async () => {
  const expected = await whole()
  const folder = copyOf(RELEASED)
  const mend = failWriting('ENOSPC')
  const app = open(folder, TODAY)
  expect(await everything(app)).toEqual(expected)
  expect((await app.view()).notices).toEqual([{ kind: 'saving-fails', cause: 'disk-full' }])
  expect(textsIn(folder)).toEqual(textsIn(RELEASED))

  mend()
  await letRetriesRun()
  await app.guess('hilo', 700)
  const reopened = open(folder, TODAY)
  expect([(await reopened.shown()).isUntouched, (await reopened.statistics('hilo')).games.length]).toEqual([
    true,
    3,
  ])
  expect(oldFilesIn(folder)).toEqual([])
})

describe.each(['settings.json', 'players.json', 'games.json', 'you-choose.json', 'history/a5.json'])(
  '%s',
  (file) => {
    test('that is damaged is taken from its spare copy', async () => {
      const app = open(
        changed([file], () => 'null'),
        TODAY,
      )
      expect(await everything(app)).toEqual(await whole())
      expect((await app.view()).notices).toEqual([
        { kind: 'damaged', file, extent: 'whole', recovered: true },
      ])
      expect(setAsideIn(app)).toEqual(['null'])
    })

    test('that is busy is taken in once it can be read', async () => {
      const expected = await whole()
      const folder = copyOf(RELEASED)
      const mend = failReading(folder, bothOf(file))
      const app = open(folder, TODAY)
      expect((await app.view()).notices).toEqual([{ kind: 'unreadable', file }])
      expect(oldFilesIn(folder)).toEqual(expect.arrayContaining(bothOf(file)))
      mend()

      await letRetriesRun()
      await vi.waitFor(() => expect(oldFilesIn(folder)).toEqual([]))
      const { players, records, unfinished, ...others } = await everything(app)
      expect(expected).toMatchObject(others)
      expect(new Set(players)).toEqual(new Set(expected.players))
      expect(new Set([...records, ...unfinished].flat())).toEqual(
        new Set([...expected.records, ...expected.unfinished].flat()),
      )
      expect((await app.view()).notices).toEqual([])
    })

    test('that is newer is left as it is', async () => {
      const app = open(
        changed(bothOf(file), () => '{"format":9}'),
        TODAY,
      )
      expect((await app.view()).notices).toEqual([{ kind: 'newer', file }])
      expect(oldFilesIn(app.folder).map(app.read)).toEqual(['{"format":9}', '{"format":9}'])
      expect(await app.call('resetStatistics', ZOE)).toEqual(/history|games/.test(file) ? bothOf(file) : [])
    })
  },
)

test('one bad setting or record is set aside alone', async () => {
  const spoil = (text: string) =>
    text.replace('"hiloBound":1000', '"hiloBound":-4').replace(/"secret":\d+/, '"secret":9999')
  const app = open(
    changed([...bothOf('settings.json'), ...bothOf('history/a5.json'), 'history/a1.json'], spoil),
    TODAY,
  )
  expect(await app.view()).toMatchObject({
    settings: { hiloBound: 1000, theme: 'dark' },
    notices: [
      { file: 'settings.json', extent: 'part', recovered: false },
      { file: 'history/a1.json', extent: 'part', recovered: true },
      { file: 'history/a5.json', extent: 'part', recovered: false },
    ],
  })
  expect((await app.statistics('hot-cold')).totals.played).toBe(2)
})

test('games outlive the list of players, and games that have vanished are reported', async () => {
  const folder = changed(bothOf('players.json'), () => '')
  for (const file of bothOf('history/a5.json')) rmSync(join(folder, file))
  const app = open(folder, TODAY)
  expect(await app.view()).toMatchObject({
    player: { id: ZOE, name: 'Recovered player' },
    players: { length: 2 },
    settings: { hotColdChooser: 'devious' },
    notices: [{ kind: 'damaged', file: 'players.json' }, { kind: 'history-lost' }],
  })
})

test('a record that had not reached the history is kept, and one that had is not doubled', async () => {
  const recordIn = (file: string) => JSON.parse(readFileSync(join(RELEASED, file), 'utf8')).records[0]
  const waiting = ['history/a5.json', 'history/a1.json'].map((file) =>
    JSON.stringify({ ...recordIn(file), marks: null }),
  )
  const folder = changed(bothOf('games.json'), (text) => text.replace('"games":[', `"games":[${waiting},`))
  for (const file of [...bothOf('history/a5.json'), ...bothOf('history/summary.json')])
    rmSync(join(folder, file))
  expect((await open(folder, TODAY).statistics('hot-cold')).totals).toMatchObject({ played: 3, won: 2 })
})

test('a stored name is read as a typed one', async () => {
  const app = open(changed(bothOf('players.json'), (text) => text.replace('Zoë', 'Zo\\u0007ë\\u202e\\n')))
  expect((await app.view()).player.label).toBe('Zoë')
})

test('files that the first release wrote after the migration are taken in too, and nothing twice', async () => {
  const app = open(copyOf(RELEASED), TODAY)
  await app.guess('hilo', 700)
  const before = await everything(app)
  cpSync(RELEASED, app.folder, { recursive: true })
  expect(await everything(open(app.folder, TODAY))).toEqual(before)
})

test('deleting a player erases a damaged file only if it is theirs alone', async () => {
  const app = open(
    changed(['history/01.json', 'history/a5.json'], (text) => text.slice(0, -3)),
    TODAY,
  )
  await app.call('deletePlayer', ZOE)
  expect(setAsideIn(app)).toEqual([readFileSync(join(RELEASED, 'history/01.json'), 'utf8').slice(0, -3)])
})
