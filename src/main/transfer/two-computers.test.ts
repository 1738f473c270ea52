import { parse } from 'csv-parse/sync'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { dailyNumber } from '../engine/daily'
import { makeSet } from '../testing/class'
import { open, scratchFolder, type App } from '../testing/harness'
import { backupOf, livedIn, restore } from '../testing/stored'
import { sheetIn } from '../testing/workbook'

const labelsOf = async (app: App) => (await app.view()).players.map(({ label }) => label)
const carry = async (from: App, to: App) => restore(to, await backupOf(from))
const NOTHING_NEW = { kind: 'restored', gains: [] }

/** Sam, with the same games on two computers. The clock at school is an hour ahead. */
async function homeAndSchool() {
  const home = await livedIn()
  const school = open(undefined, '2026-03-01T13:00')
  await carry(home, school)
  return { home, school }
}

describe('a name on both computers', () => {
  async function asked() {
    const [here, there] = [await livedIn(), await livedIn()]
    await there.play('hot-cold', 5, 5)
    const result = await carry(there, here)
    return { here, there, result }
  }

  test('is asked about before anything changes', async () => {
    const { here, result } = await asked()
    expect(result).toMatchObject({
      kind: 'namesakes',
      namesakes: [{ name: 'Sam', games: 2, here: [{ label: 'Sam', games: 1 }] }],
    })
    expect(await here.call('answerRestore', null)).toEqual({ kind: 'cancelled' })
    expect(await here.call('answerRestore', [])).toEqual({ kind: 'cancelled' })
    expect([await labelsOf(here), (await here.statistics()).games.length]).toEqual([['Guest', 'Sam'], 1])
  })

  test('is asked about for a Guest who keeps a class, but not for one who has done nothing', async () => {
    const [here, there] = [await livedIn(), open()]
    await there.call('show', 'hilo')
    expect(await carry(there, here)).toMatchObject(NOTHING_NEW)
    await makeSet(there, 'Week 1')
    expect(await carry(there, here)).toMatchObject({ namesakes: [{ name: 'Guest' }] })
  })

  test('that is two people stays two, and is not asked about again', async () => {
    const { here, there } = await asked()
    await here.call('answerRestore', [])
    expect(await labelsOf(here)).toEqual(['Guest', 'Sam', 'Sam (2)'])
    expect((await here.statistics('hot-cold')).totals.played).toBe(1)
    expect(await carry(there, here)).toMatchObject(NOTHING_NEW)
  })

  test('that is one person gets all the games, and both computers remember it', async () => {
    const { here, there, result } = await asked()
    const same =
      result.kind === 'namesakes'
        ? result.namesakes.map(({ id, here }) => ({ inBackup: id, here: here[0]?.id ?? '' }))
        : []
    expect(await here.call('answerRestore', same)).toMatchObject({
      gains: [{ label: 'Sam', isNew: false, games: 2, leftOut: 1 }],
    })

    await there.play('hot-cold', 6, 6)
    const restarted = open(here.folder)
    expect(await carry(there, restarted)).toMatchObject({ gains: [{ label: 'Sam', games: 1 }] })
    expect(await carry(restarted, there)).toMatchObject({ gains: [{ label: 'Sam', games: 1 }] })
    for (const app of [restarted, there])
      expect([await labelsOf(app), (await app.statistics('hot-cold')).totals.played]).toEqual([
        ['Guest', 'Sam'],
        4,
      ])
  })
})

test.for(['both', 'only one'])(
  'a merge travels to a computer that has %s of the two players',
  async (has) => {
    const { home, school } = await homeAndSchool()
    await home.call('addPlayer', 'Samira')
    await home.play('hot-cold', 9, 9)
    if (has === 'both') await carry(home, school)
    await home.call('mergePlayers', { from: home.sam, into: (await home.view()).player.id })

    const merged = has === 'both' ? [{ from: 'Sam', into: 'Samira' }] : []
    expect(await carry(home, school)).toMatchObject({ merged })
    expect([await labelsOf(school), (await school.statistics('hot-cold')).totals.played]).toEqual([
      ['Guest', 'Samira'],
      2,
    ])
    expect(await carry(school, home)).toMatchObject({ ...NOTHING_NEW, merged: [] })
  },
)

test('puzzle stars are counted as stars', async () => {
  const { home, school } = await homeAndSchool()
  for (const text of '1234')
    await home.call('moveInPuzzle', { puzzle: 'hearts-1', move: { kind: 'guess', text } })
  expect(await carry(home, school)).toMatchObject({ gains: [{ label: 'Sam', stars: 3, others: 0 }] })
})

test('a backup with only a game of You Choose has something new', async () => {
  const { home, school } = await homeAndSchool()
  await home.call('switchPlayer', (await home.view()).players[0]?.id)
  await home.call('show', 'you-choose')
  await home.call('newGame')
  expect(await carry(home, school)).toMatchObject({ gains: [{ label: 'Guest', games: 0, unfinished: 1 }] })
})

test('of two endings to one game the first counts, and the later is kept, on both computers', async () => {
  const { home, school } = await homeAndSchool()
  await home.giveUp()
  await school.guess('hilo', 700)
  const backups = [await backupOf(school), await backupOf(home)]

  for (const [index, app] of [home, school].entries()) {
    expect(await restore(app, backups[index] ?? '')).toMatchObject({
      gains: [{ games: 1, laterAttempts: 1 }],
    })
    expect(await open(app.folder).statistics('hilo')).toMatchObject({
      totals: { played: 1, givenUp: 1 },
      uncounted: { later: 1 },
      games: [
        { outcome: 'won', later: true },
        { outcome: 'given-up', later: false },
      ],
    })
    for (const backup of backups) expect(await restore(app, backup)).toMatchObject(NOTHING_NEW)
  }
  expect(await carry(home, school)).toMatchObject(NOTHING_NEW)
  expect(await home.statistics('hilo')).toEqual(await school.statistics('hilo'))
})

test('a win counts over a copy that New Game dropped earlier, whose number was never shown', async () => {
  const { home, school } = await homeAndSchool()
  await home.call('newGame')
  await home.call('show', 'statistics')
  await school.guess('hilo', 700)
  const backups = [await backupOf(school), await backupOf(home)]
  for (const [index, app] of [home, school].entries()) {
    await restore(app, backups[index] ?? '')
    expect(await open(app.folder).statistics('hilo')).toMatchObject({
      totals: { played: 1, won: 1, givenUp: 0 },
      games: [
        { outcome: 'won', later: false },
        { outcome: 'given-up', later: true, secret: null },
      ],
    })
    for (const backup of backups) expect(await restore(app, backup)).toMatchObject(NOTHING_NEW)
  }
})

describe('a Daily', () => {
  const number = dailyNumber('2026-03-01')
  const miss = (number % 100) + 1

  test('that was played on both counts once, and the restore says so', async () => {
    const { home, school } = await homeAndSchool()
    await home.guess('daily', ...Array(9).fill(miss))
    await school.guess('daily', number)
    expect(await carry(home, school)).toMatchObject({ gains: [{ games: 1, laterAttempts: 1 }] })
    expect(await school.statistics('daily')).toMatchObject({
      totals: { played: 1, lost: 1, currentStreak: 0 },
      uncounted: { later: 1 },
      games: [
        { outcome: 'won', later: true },
        { outcome: 'lost', later: false },
      ],
    })
  })

  test('that was played on both is marked in the exports, whose totals are those of Statistics', async () => {
    const { home, school } = await homeAndSchool()
    await home.guess('daily', ...Array(9).fill(miss))
    await school.guess('daily', number)
    await carry(home, school)
    const file = (school.world.file = join(scratchFolder(), 'games'))
    await school.call('exportCsv', 'everyone')
    const rows: string[][] = parse(readFileSync(file))
    expect(rows.map((row) => row.at(-1))).toEqual(['Counts', 'yes', 'yes', 'no'])
    await school.call('exportExcel')
    expect(sheetIn(file, 2).map((row) => row.at(-1))).toEqual(['Counts', 'yes', 'yes', 'no'])
    expect(sheetIn(file, 1).at(-1)).toEqual(['Sam', 3, 2, 2, 1])
  })

  test('that is unfinished cannot be played on once its win is restored', async () => {
    const { home, school } = await homeAndSchool()
    await home.guess('daily', number)
    await school.guess('daily', miss)
    expect(await carry(home, school)).toMatchObject({ gains: [{ games: 1, laterAttempts: 1 }] })

    await school.call('show', 'daily')
    expect(await school.game()).toMatchObject({ outcome: 'won', turns: [{ guess: number }] })
    expect(await school.statistics('daily')).toMatchObject({
      totals: { played: 1, won: 1, currentStreak: 1 },
      games: [{ later: true, guesses: 1 }, { later: false }],
    })
  })
})
