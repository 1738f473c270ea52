import { mkdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import type { ClassPage } from '../../shared/views/class'
import { makeSetCode, type CodedSet } from '../engine/codes'
import { upTo } from '../testing/chance'
import { counting, halving, handInBy, WEEK_1 } from '../testing/hand-ins'
import { open, scratchFolder, type App } from '../testing/harness'
import { sheetIn } from '../testing/workbook'
import { makeHandIn, type HandIn } from './hand-in'

async function page<Kind extends ClassPage['kind']>(app: App, kind: Kind) {
  const { screen } = await app.view()
  expect(screen).toMatchObject({ page: { kind } })
  return (screen as { page: Extract<ClassPage, { kind: Kind }> }).page
}

async function begin(name: string, set = WEEK_1, app = open()) {
  await app.call('enterCode', makeSetCode(set))
  await app.call('startRun', name)
  return app
}

async function game(app: App) {
  return (await page(app, 'run')).play.game ?? Promise.reject(new Error('There is no game'))
}

/** For a set that shows what is possible. */
async function finishGame(app: App) {
  for (let shown = await game(app); shown.outcome === null; shown = await game(app)) {
    await app.call('guess', { game: shown.id, text: String(halving(shown.possible ?? [])) })
  }
}

async function handInOf(app: App) {
  await app.call('copyHandIn')
  return app.world.clipboard
}

async function teacher(set = WEEK_1) {
  const app = open()
  await app.call('show', 'class')
  await app.call('showSet', makeSetCode(set))
  return app
}

function paste(app: App, ...handIns: (HandIn | string)[]) {
  app.world.clipboard = handIns.map((each) => (typeof each === 'string' ? each : makeHandIn(each))).join('\n')
  return app.call('pasteHandIns')
}

async function results(app: App) {
  const answer = await app.call('classResults')
  if (!answer) throw new Error('No set is open')
  return 'rows' in answer ? answer : results(app)
}

const rowsOf = async (app: App) =>
  (await results(app)).rows.map(({ name, attempt, games }) => [name, attempt, games.length])
const HELPED = { ...WEEK_1, help: true }

describe('a pupil', () => {
  test('carries on after a kill and a change of player, and giving up is an attempt', async () => {
    const first = await begin('Ada')
    await first.call('giveUp', (await game(first)).id)
    await first.call('nextSetGame')
    await first.call('nextSetGame')
    const second = await game(first)

    const app = open(first.folder)
    expect(await page(app, 'run')).toMatchObject({ index: 1, play: { game: second } })
    await begin('Bo', WEEK_1, app)
    expect((await page(app, 'run')).index).toBe(0)
    await begin('ADA', WEEK_1, app)
    expect((await game(app)).id).toBe(second.id)
    expect(await handInOf(app)).toMatch(/^HiLo hand-in: Ada, 1\/3 games, guesses 0 given up\n/)
  })

  test('who erases their games, or plays again, is on a later attempt', async () => {
    const app = await begin('Ada', { ...HELPED, games: 1 })
    await finishGame(app)
    await app.call('resetStatistics', (await app.view()).player.id)
    await begin('Ada', { ...HELPED, games: 1 }, app)
    expect(await handInOf(app)).toContain('attempt 2')
    await finishGame(app)
    await app.call('playSetAgain')
    expect((await page(app, 'run')).run.attempt).toBe(3)
    await app.call('saveHandIn')
    expect(app.world.suggestedName).toMatch(/^Ada [\w-]+ attempt 3\.txt$/)
  })

  test('is shown everyone who has begun the set here, so that a namesake takes nobody’s place', async () => {
    const app = await begin('Bo', WEEK_1, await begin('Sam'))
    await app.call('enterCode', makeSetCode(WEEK_1))
    expect(await page(app, 'join')).toMatchObject({ name: 'Bo', begunBy: ['Bo', 'Sam'] })
  })

  test('saves a file named after them and the code', async () => {
    const app = await begin('../A:da')
    app.world.file = join(scratchFolder(), 'hand-in.txt')
    await app.call('saveHandIn')
    expect(app.world.suggestedName).toBe('_._A_da 24RW-4SKW-GNHM.txt')
    expect(readFileSync(app.world.file, 'utf8')).toBe(`${await handInOf(app)}\n`)
  })

  test.each<[Partial<CodedSet>, string | undefined]>([
    [{ mode: 'higher-lower' }, 'strategy'],
    [{ chooser: 'devious', bound: 1e9 }, 'strategy'],
    [{ chooser: 'liar', bound: 10 }, undefined],
    [{ mode: 'hot-cold', bound: 50 }, 'grades'],
    [{ mode: 'hot-cold', chooser: 'devious', bound: 20 }, 'grades'],
  ])('who plays %j is graded by the teacher as on their own computer', async (setup, finding) => {
    const pupil = await begin('Ada', { ...HELPED, ...setup })
    await finishGame(pupil)
    const own = await pupil.call('review', (await game(pupil)).id)

    const app = open()
    expect(await paste(app, await handInOf(pupil))).toMatchObject({ added: { names: ['Ada'] } })
    const [row] = (await results(app)).rows
    expect(row?.finding?.kind).toBe(finding)
    expect((await app.call('classReview', { row: row?.id ?? '', index: 0 }))?.review).toEqual(own?.review)
  })
})

describe('collecting', () => {
  test('tells what became of each hand-in', async () => {
    const app = await teacher()
    await paste(app, handInBy('Ada'), handInBy('Bo', { games: 1 }))
    const other = handInBy('Di', { set: { ...WEEK_1, seed: 1 } })
    const cut = makeHandIn(handInBy('Ed')).slice(0, -9)

    expect(
      await paste(
        app,
        handInBy('Ada', { games: 2 }),
        handInBy('Bo'),
        handInBy('Cy'),
        handInBy('Cy'),
        other,
        cut,
      ),
    ).toMatchObject({
      added: { names: ['Cy'] },
      longer: { names: ['Bo'] },
      already: { names: ['Ada', 'Cy'] },
      otherSet: { names: ['Di'] },
      damaged: [{ cause: 'cut', names: ['Ed'] }],
    })
    expect(await rowsOf(app)).toEqual([
      ['Ada', 1, 3],
      ['Bo', 1, 3],
      ['Cy', 1, 3],
    ])
    await app.call('collectOtherSet')
    expect(await rowsOf(app)).toEqual([['Di', 1, 3]])
  })

  test('refuses turns that the set could not have given', async () => {
    const ada = handInBy('Ada')
    const winAtOnce = [{ turns: [{ guess: 50, reply: 'correct' as const }], firstHint: null, minutes: 0 }]
    for (const forged of [
      { ...ada, games: handInBy('Bo').games },
      { ...ada, games: ada.games.map((each) => ({ ...each, firstHint: 0 })) },
      { ...ada, set: { ...WEEK_1, chooser: 'devious' as const }, games: winAtOnce },
    ]) {
      expect(await paste(open(), forged)).toMatchObject({
        added: { count: 0 },
        damaged: [{ cause: 'impossible', names: ['Ada'] }],
      })
    }
  })

  test('keeps namesakes apart until they are joined, and counts only a first attempt', async () => {
    const app = await teacher()
    const later = handInBy('Sam', { id: 'other', way: counting })
    await paste(app, handInBy('Sam'), { ...later, started: later.started + 60 })
    const [one, other] = (await results(app)).rows
    expect([one, other]).toMatchObject([
      { name: 'Sam', namesake: other?.pupil },
      { name: 'Sam (2)', namesake: one?.pupil },
    ])

    await app.call('joinPupils', { pupil: one?.pupil ?? '', into: other?.pupil ?? '' })
    expect(await rowsOf(app)).toEqual([
      ['Sam', 1, 3],
      ['Sam', 2, 3],
    ])
    expect((await results(app)).summary).toMatchObject({
      pupils: 1,
      strategies: [{ kind: 'halves', pupils: 1 }],
    })
    await app.call('separatePupil', other?.pupil ?? '')
    expect((await results(app)).summary).toMatchObject({ pupils: 2, need: { lesson: 'race', pupils: 1 } })
  })

  test('gives a namesake no label that is another pupil’s name', async () => {
    const app = await teacher()
    await paste(app, handInBy('Sam'), handInBy('Sam', { id: 'other' }), handInBy('Sam (2)'))
    expect((await results(app)).rows.map(({ name }) => name)).toEqual(['Sam', 'Sam (3)', 'Sam (2)'])
  })

  test('keeps the hand-in of a pupil who played here, even once their player is deleted', async () => {
    const first = await begin('Ada', HELPED)
    await finishGame(first)
    const handIn = await handInOf(first)
    await first.call('showSet', makeSetCode(HELPED))
    expect(await paste(first, handIn)).toMatchObject({ already: { names: ['Ada'] } })
    expect(await rowsOf(first)).toEqual([['Ada', 1, 1]])
    await first.call('deletePlayer', (await first.view()).player.id)

    const app = open(first.folder)
    await app.call('showSet', makeSetCode(HELPED))
    expect(await rowsOf(app)).toEqual([['Ada', 1, 1]])
  })

  test('takes no guess after a hint as evidence', async () => {
    const ada = handInBy('Ada', { set: HELPED })
    const app = open()
    await paste(app, { ...ada, games: ada.games.map((each) => ({ ...each, firstHint: 0 })) })
    expect((await results(app)).rows).toMatchObject([
      { skill: null, finding: { strategy: { kind: 'too-few', guesses: 0 } } },
    ])
  })

  test('reads folders within folders, and names the files that hold nothing', async () => {
    const app = await teacher()
    const folder = (app.world.file = scratchFolder())
    mkdirSync(join(folder, 'ada'))
    writeFileSync(join(folder, 'ada', 'work.txt'), `\ufeff${makeHandIn(handInBy('Ada'))}`, 'utf16le')
    writeFileSync(join(folder, 'bo.docx'), 'PK\x03\x04')
    mkdirSync(join(folder, 'cy'))
    writeFileSync(join(folder, 'cy', 'work.txt'), '')
    expect(await app.call('openHandIns', 'folder')).toMatchObject({
      added: { names: ['Ada'] },
      withoutHandIn: { names: ['bo.docx', 'cy/work.txt'] },
    })
  })

  test('refuses what is past a limit, and adds nothing', async () => {
    const app = await teacher()
    const pupils = upTo(501).map((number) => handInBy(`P${number}`, { games: 0 }))
    expect(await paste(app, ...pupils)).toEqual({ refusal: 'too-many-pupils' })
    expect(await paste(app, ...pupils.slice(1))).toMatchObject({ added: { count: 500 } })
    expect(await paste(app, handInBy('One more'))).toEqual({ refusal: 'too-many-pupils' })

    const ada = handInBy('Ada', { games: 0 })
    const attempts = upTo(5001).map((attempt) => ({ ...ada, attempt, runTag: attempt }))
    expect(await paste(app, ...attempts)).toEqual({ refusal: 'too-many-hand-ins' })

    const folder = (app.world.file = scratchFolder())
    for (const name of upTo(2001)) writeFileSync(join(folder, `${name}.txt`), '')
    expect(await app.call('openHandIns', 'folder')).toEqual({ refusal: 'too-many-files' })
    truncateSync((app.world.file = join(folder, '1.txt')), 11 * 2 ** 20)
    expect(await app.call('openHandIns', 'hand-ins')).toEqual({ refusal: 'too-large' })
  })
})

describe('a set', () => {
  test('shows those who played on this computer, and a pupil or the set can be removed and brought back', async () => {
    const app = await begin('Ada')
    await app.call('showSet', makeSetCode(WEEK_1))
    await paste(app, handInBy('Bo'))
    const { rows } = await results(app)
    expect(rows.map(({ name }) => name)).toEqual(['Ada', 'Bo'])

    for (const { pupil } of rows) {
      await app.call('removePupil', pupil)
      expect((await results(app)).rows).toEqual(
        rows.filter((row) => row.pupil !== pupil).map((row) => ({ ...row, alias: 1 })),
      )
      await app.call('undoRemoval')
    }
    await app.call('removeSet')
    expect((await page(app, 'home')).sets).toEqual([])
    await app.call('undoRemoval')
    expect((await page(app, 'home')).sets).toMatchObject([{ pupils: 2 }])
  })

  test('is exported with each attempt’s number on both sheets, to a file that is not hidden', async () => {
    const app = await teacher()
    const first = handInBy('Ada', { games: 1 })
    const again = handInBy('Ada', { games: 1, id: 'again' })
    await paste(app, first, { ...again, playerTag: first.playerTag, attempt: 2 })
    await app.call('renameSet', '.Week 1')
    const file = (app.world.file = join(scratchFolder(), 'results.xlsx'))
    await app.call('exportClass')

    expect(app.world.suggestedName).toBe('_Week 1 24RW-4SKW-GNHM.xlsx')
    for (const sheet of [1, 2]) {
      expect(sheetIn(file, sheet).map((row) => row.slice(0, 2))).toEqual([
        ['Pupil', 'Attempt'],
        ['Ada', 1],
        ['Ada', 2],
      ])
    }
  })

  test('forgets a removed pupil for good, with the shorter hand-in that they sent first', async () => {
    const first = await teacher()
    await paste(first, handInBy('Ada', { games: 1 }), handInBy('Bo'))
    await paste(first, handInBy('Ada'))
    await first.call('removePupil', (await results(first)).rows.find(({ name }) => name === 'Ada')?.pupil)

    const app = open(first.folder)
    await app.call('showSet', makeSetCode(WEEK_1))
    expect(await rowsOf(app)).toEqual([['Bo', 1, 3]])
  })

  test('survives a kill and a reset, travels in a backup, and is no part of the statistics', async () => {
    const first = open()
    await first.call('show', 'class')
    const form = {
      name: ' Week\n1 ',
      mode: 'hilo',
      chooser: 'liar',
      games: 3,
      help: false,
      sameNumbers: false,
    } as const
    expect(await first.call('makeSet', { ...form, bound: '1001' })).toEqual([2, 1000])
    await first.call('makeSet', { ...form, chooser: 'fair', bound: '100' })
    await paste(first, handInBy('Ada', { set: { ...WEEK_1, seed: 0 } }))

    const app = open(first.folder)
    await app.call('resetStatistics', (await app.view()).player.id)
    app.world.file = join(scratchFolder(), 'backup.json')
    expect(await app.call('backUp')).toMatchObject({ games: 0 })

    const elsewhere = open()
    elsewhere.world.file = app.world.file
    await elsewhere.call('restore')
    await elsewhere.call('show', 'class')
    expect((await page(elsewhere, 'home')).sets).toMatchObject([{ set: { name: 'Week 1' }, pupils: 1 }])
  })
})
