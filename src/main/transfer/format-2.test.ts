import { randomUUID } from 'node:crypto'
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { marks } from '../testing/class'
import { open, type App } from '../testing/harness'
import { backupOf, bothOf, copyOf, FIXTURES, restore, setAsideIn, statesDuring } from '../testing/stored'

const TODAY = '2026-12-30T12:00'
const CLASSES = join(FIXTURES, 'profile-format-2-classes')
const backupText = (name: string) => readFileSync(join(FIXTURES, `backup-${name}.json`), 'utf8')

/** All that a backup holds but the settings, which has the screen. */
async function everything(app: App) {
  return { ...JSON.parse(await backupOf(app)), settings: null }
}

/** The teacher's marks, by the name of each class. */
async function tablesOf(app: App) {
  await app.call('switchPlayer', (await app.view()).players.find(({ name }) => name === 'Teacher').id)
  const tables = {}
  for (const { id, name } of await app.call('listClasses')) tables[name] = await marks(app, id)
  return tables
}

describe.each(['folder', 'backup'])('the %s of format 2', (kind) => {
  async function opened(name: string): Promise<App> {
    const app = open(kind === 'folder' ? copyOf(join(FIXTURES, `profile-${name}`)) : undefined, TODAY)
    if (kind === 'backup') expect(await restore(app, backupText(name))).toMatchObject({ kind: 'restored' })
    return app
  }

  test.for(['format-2', 'format-2-classes'])(
    'keeps every player, game, lesson and puzzle: %s',
    async (name) => {
      const app = await opened(name)
      const old = JSON.parse(backupText(name))
      const now = await everything(app)
      const { players, youChoose, practice, setRuns, puzzles = [] } = old
      expect(now).toMatchObject({ format: 3, players, youChoose, practice, setRuns, puzzles })
      expect(now.lessons).toMatchObject(
        old.lessons.map(({ player, lesson, isDone }) => ({ player, lesson, isDone })),
      )

      const gist = ({
        id,
        player,
        secret,
        outcome,
        startedAt,
        marks,
        firstHint,
        chooser,
        guesses,
        turns,
      }) => ({
        ...{ id, player, secret, outcome, startedAt, marks, firstHint, chooser },
        guesses: guesses ?? turns.map(({ guess }) => guess),
      })
      expect(now.records.map(gist)).toEqual(old.records.map(gist))
      expect(now.unfinished.map(gist)).toEqual(expect.arrayContaining(old.unfinished.map(gist)))
      expect(existsSync(join(app.folder, 'format-2'))).toBe(false)
    },
  )

  test('opens where it was left', async () => {
    const app = await opened('format-2')
    expect(await app.view()).toMatchObject({
      notices: [],
      player: { label: 'Ada' },
      players: ['Guest', 'Ada', 'Teacher', 'Fay', 'Gus'].map((label) => ({ label })),
      screen: { game: { turns: [{ guess: 500 }, { guess: 250 }] } },
    })
    expect((await app.statistics('hilo')).totals).toMatchObject({ played: 2, won: 1, givenUp: 1 })
  })

  test('keeps Build it, and classes with their joins and renames', async () => {
    const app = await opened('format-2-classes')
    const { settings, notices } = await app.view()
    expect([settings.theme, notices]).toEqual(['dark', []])
    expect((await everything(app)).lessons).toMatchObject([{ lesson: 'build', stepIds: ['gaps'] }])
    expect(await tablesOf(app)).toEqual({
      '7B': {
        'Ada Lane': ['got-it', 'got-it'],
        'Benjamin Roe': ['not-yet', 'nearly'],
        'Cyrus Moss': ['not-yet', 'missing'],
        'Dee Park': [null, 'missing'],
        'Eve Stone': ['missing', 'not-yet'],
        ivy: [null, 'missing'],
      },
      '8C': { Hal: ['got-it'] },
    })
  })
})

test('a folder and a backup of one profile come to the same', async () => {
  const app = open(copyOf(CLASSES), TODAY)
  const before = await everything(app)
  expect(await restore(app, backupText('format-2-classes'))).toMatchObject({ merged: [], gains: [] })
  expect(await everything(app)).toEqual(before)
})

test('a backup has nothing that only older programs read', async () => {
  expect(await backupOf(open(copyOf(CLASSES), TODAY))).not.toMatch(/"(hiloDevious|origin|hinted|guesses)"/)
})

test('what an older release writes afterwards is added, and replaces nothing', async () => {
  const app = open(copyOf(CLASSES), TODAY)
  const { player, players } = await app.view()
  await app.guess('hilo', 73)
  await app.call('renamePlayer', { id: player.id, name: 'Jo' })
  await app.call('changeSettings', { theme: 'light' })
  await app.call('deletePlayer', players.find(({ name }) => name === 'ivy').id)
  const before = await everything(app)

  // A stale copy comes back, and a release that knows no Build it has emptied the lessons.
  cpSync(CLASSES, app.folder, { recursive: true })
  for (const file of bothOf('format-2/lessons.json')) app.write(file, '{"format":2,"lessons":[]}')
  const reopened = open(app.folder, TODAY)
  expect(await everything(reopened)).toEqual(before)
  expect((await reopened.view()).settings.theme).toBe('light')

  cpSync(join(FIXTURES, 'profile-format-2'), app.folder, { recursive: true })
  const { records } = await everything(open(app.folder, TODAY))
  expect(records).toHaveLength(before.records.length + JSON.parse(backupText('format-2')).records.length)
})

test('an older release that is only opened adds no Guest', async () => {
  const app = open(copyOf(CLASSES), TODAY)
  const before = (await app.view()).players
  const guest = { id: randomUUID(), name: null, aliases: [], preferences: {} }
  mkdirSync(join(app.folder, 'format-2'))
  for (const file of bothOf('format-2/players.json'))
    app.write(file, JSON.stringify({ format: 2, players: [guest] }))
  expect((await open(app.folder, TODAY).view()).players).toEqual(before)
})

test('a release from before there were classes dissolves none', async () => {
  const app = open(copyOf(CLASSES), TODAY)
  const before = await tablesOf(app)
  cpSync(CLASSES, app.folder, { recursive: true })
  const known = ['format', 'classSets', 'code', 'name', 'madeAt', 'hidesNames', 'joined', 'removedRuns']
  for (const file of bothOf('format-2/class-sets.json'))
    app.write(file, JSON.stringify(JSON.parse(app.read(file)), known))
  expect(await tablesOf(open(app.folder, TODAY))).toEqual(before)
})

test('a kill at any write of the upgrade loses and doubles nothing', async () => {
  const expected = await everything(open(copyOf(CLASSES), TODAY))
  const folder = copyOf(CLASSES)
  const states = await statesDuring(folder, () => open(folder, TODAY).view())
  expect(states.length).toBeGreaterThan(40)
  // A file and its spare copy are two writes of one step.
  for (const state of states.filter((_, index) => index % 3 === 0)) {
    const revived = open(state, TODAY)
    expect(await everything(revived)).toEqual(expected)
    expect([(await revived.view()).notices, existsSync(join(state, 'format-2'))]).toEqual([[], false])
  }
})

test('a damaged log is taken from its spare copy, and kept', async () => {
  const expected = await everything(open(copyOf(CLASSES), TODAY))
  const folder = copyOf(CLASSES)
  const file = `format-2/games-${expected.players.at(-1).id}.jsonl`
  writeFileSync(join(folder, file), 'null')
  const app = open(folder, TODAY)
  expect(await everything(app)).toEqual(expected)
  expect((await app.view()).notices).toEqual([{ kind: 'damaged', file, extent: 'whole', recovered: true }])
  expect(setAsideIn(app)).toEqual(['null'])
})

test('the folder of a newer format is named', async () => {
  const { folder } = open()
  mkdirSync(join(folder, 'format-4'))
  expect((await open(folder).view()).notices).toEqual([{ kind: 'newer', file: 'format-4' }])
})
