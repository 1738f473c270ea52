import { mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { LESSON_FACTS } from '../../../lessons'
import { makeSetCode, type CodedSet } from '../../engine/codes'
import { markDone } from '../../learn/progress'
import { FRESH_TRY, PUZZLE_PROGRESS } from '../../puzzles/stored'
import {
  begin,
  finishGame,
  gameOf,
  handInOf,
  makeSet,
  page,
  paste,
  results,
  runOf,
  sure,
} from '../../testing/class'
import { handInBy, WEEK_1 } from '../../testing/hand-ins'
import { open, scratchFolder, type App } from '../../testing/harness'

const HELPED = { ...WEEK_1, help: true }
const ONE_GAME = { ...HELPED, games: 1 }

describe('a pupil', () => {
  test('carries on after a kill and a change of player, and giving up is an attempt', async () => {
    const first = await begin('Ada')
    await first.call('giveUp', (await gameOf(first)).id)
    await first.call('nextSetGame', await runOf(first))
    await first.call('nextSetGame', await runOf(first))
    const second = await gameOf(first)

    const app = open(first.folder)
    expect(await page(app, 'game')).toMatchObject({ index: 1, play: { game: second } })
    await begin('Bo', WEEK_1, app)
    expect((await page(app, 'game')).index).toBe(0)
    await begin('ADA', WEEK_1, app)
    expect((await gameOf(app)).id).toBe(second.id)
    expect(await handInOf(app)).toMatch(/^HiLo hand-in: Ada, 1\/3 games, guesses 0 given up\nHILOX1 /)
  })

  test('who erases their games, or plays again, is on a later attempt', async () => {
    const app = await begin('Ada', ONE_GAME)
    await finishGame(app)
    await app.call('resetStatistics', (await app.view()).player.id)
    await begin('Ada', ONE_GAME, app)
    expect(await handInOf(app)).toContain('attempt 2')
    await finishGame(app)
    await app.call('playSetAgain', await runOf(app))
    expect((await page(app, 'game')).run.attempt).toBe(3)
    await app.call('saveHandIn', await runOf(app))
    expect(app.world.suggestedName).toMatch(/^Ada [\w-]+ attempt 3\.txt$/)
  })

  test('saves a file named after them and the code', async () => {
    const app = await begin('../A:da')
    app.world.file = join(scratchFolder(), 'hand-in.txt')
    await app.call('saveHandIn', await runOf(app))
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
    const set = { ...HELPED, ...setup }
    const pupil = await begin('Ada', set)
    const own = await pupil.call('review', await finishGame(pupil))

    const app = open()
    expect(await paste(app, await handInOf(pupil))).toMatchObject({ added: { names: ['Ada'] } })
    const row = sure((await results(app, set)).rows[0])
    expect(row.finding?.kind).toBe(finding)
    expect(await pupil.call('runReport', await runOf(pupil))).toMatchObject({
      games: row.games,
      guidance: row.guidance,
    })
    const review = await app.call('classReview', { code: makeSetCode(set), attempt: row.id, index: 0 })
    expect(review?.review).toEqual(own?.review)
  })

  test('who gives up against Devious was told a number, so the teacher is told none', async () => {
    const set = { ...ONE_GAME, chooser: 'devious' as const }
    const pupil = await begin('Ada', set)
    await pupil.call('guess', { game: (await gameOf(pupil)).id, text: '50' })
    await pupil.call('giveUp', (await gameOf(pupil)).id)
    const app = open()
    await paste(app, await handInOf(pupil))
    const attempt = sure((await results(app, set)).rows[0]).id
    expect(await app.call('classReview', { code: makeSetCode(set), attempt, index: 0 })).toMatchObject({
      game: { secret: null, outcome: 'given-up' },
    })
  })

  test('is asked before 0 ends Higher/Lower, and hears no batting average in Hot/Cold', async () => {
    const app = await begin('Ada', { ...HELPED, mode: 'higher-lower' })
    await app.call('guess', { game: (await gameOf(app)).id, text: '0' })
    expect((await page(app, 'game')).play).toMatchObject({ quitRequests: 1, game: { outcome: null } })

    await finishGame(await begin('Ada', { ...HELPED, mode: 'hot-cold', bound: 50 }, app))
    expect((await page(app, 'game')).play.announcements.map(({ kind }) => kind)).toEqual(['reply', 'ending'])
  })

  test('gets no review of a held game, from anywhere, until the last is over', async () => {
    const app = await begin('Ada', { ...HELPED, games: 2, holdsFeedback: true })
    const first = await finishGame(app)
    expect(await app.call('review', first)).toMatchObject({ review: null, isHeld: true })
    expect(await app.call('runReport', await runOf(app))).toMatchObject({ games: [], attainment: null })
    expect(await app.statistics('hilo')).toMatchObject({ games: [{ skill: null }], strategy: { guesses: 0 } })
    await app.call('retry', { game: first, row: 0 })
    await page(app, 'game')
    await app.call('nextSetGame', await runOf(app))
    await finishGame(app)
    expect(await app.call('review', first)).toMatchObject({ review: { outcome: 'won' }, isHeld: false })
  })

  test('hands in how far they got with lessons and puzzles, even as the Guest that they were before', async () => {
    const homework: CodedSet = { ...WEEK_1, games: 0, lessons: ['middle', 'race'], chapters: ['hearts'] }
    const pupil = open()
    const player = (await pupil.view()).player.id
    for (const step of LESSON_FACTS.middle.steps) markDone(pupil.profile, player, 'middle', step)
    await begin('Ada', homework, pupil)
    await page(pupil, 'run')
    const early = await handInOf(pupil)
    expect(early).toMatch(/^HiLo hand-in: Ada, 1\/3 tasks\nHILOX2 3/)

    markDone(pupil.profile, player, 'race', LESSON_FACTS.race.steps[0])
    pupil.profile
      .collection(PUZZLE_PROGRESS)
      .put({ ...FRESH_TRY, player, puzzle: 'hearts-1', stars: 3, tries: 1, bestTry: 1, at: 0 })
    const app = open()
    await paste(app, early)
    expect(await paste(app, await handInOf(pupil))).toMatchObject({ longer: { names: ['Ada'] } })
    expect((await results(app, homework)).rows).toMatchObject([
      {
        lessons: [
          { done: LESSON_FACTS.middle.steps.length },
          { done: 1, steps: LESSON_FACTS.race.steps.length },
        ],
        chapters: [3],
      },
    ])
  })
})

describe('Hand in', () => {
  test('opens no dialog without a folder, and gives two Sams two files but one Sam only one', async () => {
    const folder = scratchFolder()
    const [first, other] = [
      await begin('Sam'),
      await begin('Sam', WEEK_1, open(undefined, undefined, folder)),
    ]
    first.world.file = folder
    expect((await page(first, 'game')).run.destination).toBeNull()
    expect(await first.call('handIn', await runOf(first))).toBe('no-folder')
    await first.call('chooseHandInFolder')
    expect((await page(first, 'game')).run.destination).toEqual({ kind: 'folder', name: basename(folder) })
    for (const app of [first, first, other]) expect(await app.call('handIn', await runOf(app))).toBeNull()
    expect(readdirSync(folder)).toHaveLength(2)

    const again = await begin('Bo', WEEK_1, open(first.folder))
    expect(await again.call('handIn', await runOf(again))).toBeNull()
    expect(readFileSync(join(folder, 'Bo 24RW-4SKW-GNHM.txt'), 'utf8')).toBe(`${await handInOf(again)}\n`)
    await again.call('forgetHandInFolder')
    expect((await page(again, 'game')).run.destination).toBeNull()
  })

  test('still needs a folder where somebody has only pasted hand-ins', async () => {
    const app = await begin('Ada')
    await paste(app, await handInOf(app))
    expect(await app.call('listClasses')).toEqual([])
    await paste(app, handInBy('Bo'))
    expect(await app.call('handIn', await runOf(app))).toBe('no-folder')
  })

  test('says that the folder is away, and works once it is back', async () => {
    const folder = join(scratchFolder(), 'share')
    const app = await begin('Ada', WEEK_1, open(undefined, undefined, folder))
    const run = await runOf(app)
    expect(await app.call('handIn', run)).toBe('away')
    expect(await app.call('runReport', run)).toMatchObject({ isHandedIn: false })
    mkdirSync(folder)
    expect(await app.call('handIn', run)).toBeNull()
    expect(await app.call('runReport', run)).toMatchObject({ isHandedIn: true })
  })
})

describe('Done, next pupil', () => {
  const leave = async (app: App, evenUnsent = false) =>
    app.call('leaveRun', { id: await runOf(app), evenUnsent })

  test('sends earlier attempts, and what failed for another pupil before a restart, but nothing empty', async () => {
    const folder = join(scratchFolder(), 'share')
    const first = await begin('Ada', ONE_GAME, open(undefined, undefined, folder))
    await finishGame(first)
    expect(await leave(first)).toBe('away')
    await page(first, 'run')
    expect(await leave(first, true)).toBeNull()
    await page(first, 'join')

    mkdirSync(folder)
    const app = await begin('Bo', ONE_GAME, open(first.folder, undefined, folder))
    await finishGame(app)
    await app.call('playSetAgain', await runOf(app))
    expect(await leave(app)).toBeNull()
    await leave(await begin('Cy', ONE_GAME, app))
    expect(readdirSync(folder).map((file) => file.replace(` ${makeSetCode(ONE_GAME)}`, ''))).toEqual([
      'Ada.txt',
      'Bo.txt',
    ])
  })

  test('stops once where there is no folder, but only for a pupil who has done something', async () => {
    const app = await begin('Ada', HELPED)
    expect(await leave(app)).toBeNull()
    await finishGame(await begin('Bo', HELPED, app))
    expect(await leave(app)).toBe('no-folder')
  })
})

describe('a name that is taken', () => {
  const code = makeSetCode(HELPED)
  const offered = async (app: App, name: string) =>
    (await app.call('listNamesakes', { code, name })).map((each) => each.name)

  test('never makes a second Ivy the first', async () => {
    const app = await begin('Ivy', HELPED)
    await finishGame(app)
    expect(await app.call('listNamesakes', { code, name: ' ivy ' })).toMatchObject([
      { name: 'Ivy', hasBegun: true },
    ])
    expect(await app.call('startRun', { code, name: 'ivy', player: null })).toBe('taken')
    expect(await app.call('startRun', { code, name: 'Ivy B', player: null })).toBeNull()
    expect(await handInOf(app)).toContain('Ivy B, 0/3 games')
    expect([await offered(app, 'Ivy'), await offered(app, 'Ivy B'), await offered(app, 'Iva')]).toEqual([
      ['Ivy', 'Ivy B'],
      ['Ivy B'],
      [],
    ])
  })

  test('gives “Ivy A” her earlier work, under the fuller name', async () => {
    const app = await begin('Ivy', HELPED)
    await finishGame(app)
    await begin('Ivy B', HELPED, app)
    const [ivy, ...others] = await app.call('listNamesakes', { code, name: 'Ivy A.' })
    expect([ivy?.name, others]).toEqual(['Ivy', []])
    for (const name of ['Ivy A', 'Ivy']) {
      await app.call('startRun', { code, name, player: sure(ivy).id })
      expect(await handInOf(app)).toContain('Ivy A, 1/3 games')
    }
  })
})

describe('a shared computer', () => {
  test('offers no name among several players', async () => {
    const app = await begin('Bo', WEEK_1, await begin('Sam'))
    await app.call('enterCode', makeSetCode(WEEK_1))
    expect(await page(app, 'join')).toMatchObject({ name: '' })
  })

  test('shows results only to whoever made the set, and leaves the next pupil as nobody', async () => {
    const app = open()
    const teacher = (await app.view()).player.id
    const set = await makeSet(app, 'Before', '7B', { games: 1, help: true })
    const code = makeSetCode(set)
    await finishGame(await begin('Ada', set, app))
    const run = await runOf(app)
    expect(await app.call('handIn', run)).toBeNull()

    await app.call('leaveRun', { id: run, evenUnsent: false })
    expect(await page(app, 'join')).toMatchObject({ name: '' })
    expect((await app.view()).player).toMatchObject({ name: null, id: expect.not.stringMatching(teacher) })
    expect(await app.call('listClasses')).toEqual([])
    expect([await app.call('setResults', code), await app.call('runReport', run)]).toEqual([null, null])
    expect(await paste(app, handInBy('Bo', { set }))).toMatchObject({
      otherPlayer: { count: 1 },
      added: { count: 0 },
    })
    await app.call('removeSet', code)

    await app.call('switchPlayer', teacher)
    await app.call('show', { screen: 'class', page: { kind: 'home' } })
    expect((await results(app, set)).rows).toMatchObject([{ pupil: { name: 'Ada' } }])
  })

  test('leaves a pupil missing who has only started, and never drops a deleted one into the teacher’s Guest', async () => {
    const app = open()
    const teacher = (await app.view()).player.id
    const set = await makeSet(app, 'Before')
    await begin('Ada', set, app)
    await app.call('deletePlayer', (await app.view()).player.id)
    expect(await app.call('listClasses')).toEqual([])
    await app.call('switchPlayer', teacher)
    expect((await results(app, set)).rows).toEqual([])
  })

  test.each(['resetStatistics', 'deletePlayer'] as const)('keeps a pupil’s row after %s', async (erase) => {
    const first = open()
    const teacher = (await first.view()).player.id
    const set = await makeSet(first, 'Before', '7B', { help: true })
    await finishGame(await begin('Ada', set, first))

    const app = open(first.folder)
    await app.call(erase, (await app.view()).player.id)
    await app.call('switchPlayer', teacher)
    expect((await results(app, set)).rows).toMatchObject([
      { pupil: { name: 'Ada' }, games: [{ outcome: 'won' }] },
    ])
  })
})
