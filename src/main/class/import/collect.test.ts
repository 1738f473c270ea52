import { mkdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { strToU8, zipSync } from 'fflate'
import { describe, expect, test, vi } from 'vitest'
import { makeSetCode } from '../../engine/codes'
import { upTo } from '../../testing/chance'
import { makeSet, marks, paste, progress, results, sure, who } from '../../testing/class'
import { handInBy, WEEK_1 } from '../../testing/hand-ins'
import { open, scratchFolder, type App } from '../../testing/harness'
import { makeHandIn, type HandIn } from '../hand-in/format'
import { fitsChooser } from '../hand-in/replay'

vi.mock('../hand-in/replay', { spy: true })

const INTO_OWN = { into: null, opensSet: false }
const rowsOf = async (app: App, set = WEEK_1) =>
  (await results(app, set)).rows.map(({ pupil, number, games }) => [pupil.name, number, games.length])

describe('collecting', () => {
  test('tells what became of each hand-in', async () => {
    const app = open()
    await paste(app, handInBy('Ada'), handInBy('Bo', { games: 1 }))
    const other = handInBy('Di', { set: { ...WEEK_1, seed: 1 } })
    const handIns = [handInBy('Ada', { games: 2 }), handInBy('Bo'), handInBy('Cy'), handInBy('Cy'), other]
    const text = [...handIns.map(makeHandIn), makeHandIn(handInBy('Ed')).slice(0, -9)].join('\n')

    const report = await app.call('collectHandIns', {
      into: makeSetCode(WEEK_1),
      opensSet: false,
      from: { text },
    })
    expect(report).toMatchObject({
      added: { names: ['Cy'] },
      longer: { names: ['Bo'] },
      already: { names: ['Ada', 'Cy'] },
      otherSet: { names: ['Di'] },
      otherText: makeHandIn(other),
      damaged: [{ cause: 'cut', names: ['Ed'] }],
    })
    expect(await rowsOf(app)).toEqual([
      ['Ada', 1, 3],
      ['Bo', 1, 3],
      ['Cy', 1, 3],
    ])
  })

  test.each([[[1, 2, 3]], [[3, 2, 1]]])('sets begun in one minute stand as they came: %j', async (seeds) => {
    const app = open()
    const sets = seeds.map((seed) => ({ ...WEEK_1, seed }))
    for (const set of sets) await paste(app, { ...handInBy('Ada', { set }), started: 1000 })
    expect((await progress(app)).sets.map(({ code }) => code)).toEqual(sets.map(makeSetCode))
  })

  test('refuses work that the set could not have given', async () => {
    const ada = handInBy('Ada')
    const winAtOnce = [{ turns: [{ guess: 50, reply: 'correct' as const }], firstHint: null, minutes: 0 }]
    const forgeries: HandIn[] = [
      { ...ada, games: handInBy('Bo').games },
      { ...ada, games: ada.games.map((each) => ({ ...each, firstHint: 0 })) },
      { ...ada, set: { ...WEEK_1, chooser: 'devious' }, games: winAtOnce },
      handInBy('Ada', { set: { ...WEEK_1, chapters: ['gaps'] }, stars: 4 }),
      { ...handInBy('Ada', { set: { ...WEEK_1, lessons: ['race'] } }), lessons: [{ done: 0, steps: 0 }] },
    ]
    for (const forged of forgeries) {
      const app = open()
      expect(await paste(app, forged)).toMatchObject({ damaged: [{ cause: 'impossible', names: ['Ada'] }] })
      expect(await app.call('listClasses')).toEqual([])
    }
  })

  test('reads both versions from folders and zips, and names the files that hold nothing', async () => {
    const app = open()
    const folder = (app.world.file = scratchFolder())
    const homework = handInBy('Bo', { set: { ...WEEK_1, games: 0, lessons: ['race'] } })
    mkdirSync(join(folder, 'ada'))
    writeFileSync(join(folder, 'ada', 'work.txt'), `\ufeff${makeHandIn(handInBy('Ada'))}`, 'utf16le')
    writeFileSync(
      join(folder, 'all.zip'),
      zipSync({ 'bo.html': strToU8(makeHandIn(homework).replaceAll(' ', '&nbsp;')) }),
    )
    writeFileSync(join(folder, 'cy.txt'), '')
    writeFileSync(join(folder, 'photo.jpg'), '')
    truncateSync(join(folder, 'photo.jpg'), 12 * 2 ** 20)
    expect(await app.call('collectHandIns', { ...INTO_OWN, from: 'folder' })).toMatchObject({
      added: { names: expect.arrayContaining(['Ada', 'Bo']) },
      damaged: [],
      withoutHandIn: { names: ['cy.txt'] },
      skipped: { names: ['photo.jpg'] },
    })
  })

  test('refuses what is past a limit, and adds nothing', async () => {
    const app = open()
    const pupils = upTo(501).map((number) => handInBy(`P${number}`, { games: 0 }))
    expect(await paste(app, ...pupils)).toEqual({ refusal: 'too-many-pupils' })
    const ada = handInBy('Ada', { games: 0 })
    const attempts = upTo(5001).map((attempt) => ({ ...ada, attempt, runTag: attempt }))
    expect(await paste(app, ...attempts)).toEqual({ refusal: 'too-many-hand-ins' })
    const sets = upTo(201).map((seed) => ({ ...ada, set: { ...WEEK_1, seed } }))
    expect(await paste(app, ...sets)).toEqual({ refusal: 'too-many-sets' })
    expect(await app.call('listClasses')).toEqual([])

    expect(await paste(app, ...pupils.slice(1))).toMatchObject({ added: { count: 500 } })
    expect(await paste(app, handInBy('One more'))).toEqual({ refusal: 'too-many-pupils' })
  })

  test('keeps the grades, so that a restart grades nothing again', async () => {
    const first = open()
    await paste(first, handInBy('Ada'))
    await results(first)
    const file = join(first.folder, 'format-3/here', `collected-hand-ins-${makeSetCode(WEEK_1)}.json`)
    writeFileSync(file, readFileSync(file, 'utf8').replaceAll('"skill": 100', '"skill": 42'))
    expect((await results(open(first.folder))).rows).toMatchObject([{ skill: 42 }])
    writeFileSync(file, readFileSync(file, 'utf8').replace(/"version": "[^"]+"/, '"version": "older"'))
    expect((await results(open(first.folder))).rows).toMatchObject([{ skill: 100 }])
  })
})

describe('a watched folder', () => {
  /** Each try moves the faked clock on, and so brings the next look nearer. */
  const soon = (check: () => Promise<void>) => vi.waitFor(check, { timeout: 20_000, interval: 100 })

  test('fills the teacher’s sets, offers another teacher’s, and brings back nobody who was removed', async () => {
    const first = open()
    const set = await makeSet(first, 'Before')
    const folder = (first.world.file = scratchFolder())
    const put = (handIn: HandIn) => writeFileSync(join(folder, `${handIn.runTag}.txt`), makeHandIn(handIn))
    for (const handIn of [handInBy('Ada', { set }), handInBy('Bo', { set }), handInBy('Bo', { id: 'of 8A' })])
      put(handIn)
    await paste(first, handInBy('Bo', { set }))
    await first.call('watchFolder')
    await soon(async () => expect(Object.keys(await marks(first))).toEqual(['Ada', 'Bo']))
    expect(await first.call('watchedFolder')).toMatchObject({
      folder,
      troubles: { otherSet: { names: ['Bo'] } },
    })
    await first.call('removePupil', { ...(await who(first, 'Bo')), code: null })
    await first.call('addPlayer', 'A pupil')
    expect(await first.call('watchedFolder')).toBeNull()

    const app = open(first.folder)
    await app.call('switchPlayer', sure((await app.view()).players[0]).id)
    put(handInBy('Cy', { set }))
    await soon(async () => expect(Object.keys(await marks(app))).toEqual(['Ada', 'Cy']))
    // A set of her own pupils, made on another computer.
    put(handInBy('Ada', { set: { ...WEEK_1, seed: 5 }, again: 'elsewhere' }))
    await soon(async () => expect((await marks(app)).Ada).toHaveLength(2))
    rmSync(folder, { recursive: true })
    await soon(async () => expect(await app.call('watchedFolder')).toMatchObject({ isReachable: false }))
    await app.call('stopWatching')
    expect(await app.call('watchedFolder')).toBeNull()
  })

  test('does not bring back a set that was removed while its hand-ins were checked', async () => {
    const app = open()
    const [removed, kept] = [await makeSet(app, 'Before'), await makeSet(app, 'After')]
    const text = [removed, kept].map((set) => makeHandIn(handInBy('Ada', { set }))).join('\n')
    writeFileSync(join((app.world.file = scratchFolder()), 'Ada.txt'), text)
    vi.mocked(fitsChooser).mockImplementationOnce(async () => {
      await app.call('removeSet', makeSetCode(removed))
      return true
    })
    await app.call('watchFolder')
    await soon(async () => expect(await marks(app)).toHaveProperty('Ada'))
    expect(await app.call('listClasses')).toMatchObject([{ sets: [{ set: { name: 'After' } }] }])
  })
})
