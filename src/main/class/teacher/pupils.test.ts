import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { headlineOf } from '../../../shared/class-words'
import { makeSetCode } from '../../engine/codes'
import { seededChance } from '../../testing/chance'
import { classOf, makeSet, marks, paste, progress, pupilNamed, results, sure } from '../../testing/class'
import { atRandom, counting, handInBy, WEEK_1 } from '../../testing/hand-ins'
import { open, type App } from '../../testing/harness'
import { namesIn } from './name-list'

async function twoSets() {
  const app = open()
  return { app, before: await makeSet(app, 'Before'), after: await makeSet(app, 'After') }
}

const addNames = async (app: App, list: string) => app.call('addNames', { class: await classOf(app), list })

async function questions(app: App) {
  const { pupils } = await progress(app)
  const nameOf = (id: string) => pupils.find((pupil) => pupil.id === id)?.name
  return pupils
    .filter(({ mayBe }) => mayBe.length > 0)
    .map(({ name, mayBe }) => [name, ...mayBe.map(nameOf).sort()])
}

function everythingStored({ folder }: App): string {
  const files = readdirSync(join(folder, 'format-3/here')).filter((file) =>
    /^(pupil|hand-ins|class)/.test(file),
  )
  return files.map((file) => readFileSync(join(folder, 'format-3/here', file), 'utf8')).join()
}

describe('a pupil', () => {
  test('is known again by their tag under a new name, and by their name at another computer', async () => {
    const { app, before, after } = await twoSets()
    await paste(
      app,
      handInBy('Adda', { set: before, id: 'ada', way: counting }),
      handInBy('Zoë Li', { set: before }),
    )
    await paste(
      app,
      handInBy('Ada', { set: after, id: 'ada' }),
      handInBy('li zoe', { set: after, id: 'elsewhere' }),
    )
    expect(await marks(app)).toEqual({ Adda: ['not-yet', 'got-it'], 'Zoë Li': ['got-it', 'got-it'] })
    expect(await questions(app)).toEqual([])
  })

  test('on a copy of another’s data folder is not that other', async () => {
    const app = open()
    await paste(app, handInBy('Ada', { id: 'image' }))
    await paste(app, handInBy('Bo', { id: 'image', again: 'copy' }))
    expect(Object.keys(await marks(app))).toEqual(['Ada', 'Bo'])
  })

  test('who may be one of two is asked about, until the teacher says', async () => {
    const { app, before, after } = await twoSets()
    await addNames(app, 'Jones, Sam\nSmith, Sam\nLovelace, Ada')
    await paste(app, handInBy('Sam', { set: before }), handInBy('ada', { set: before }))
    expect(await questions(app)).toEqual([['Sam', 'Sam Jones', 'Sam Smith']])

    await app.call('joinPupils', {
      pupil: await pupilNamed(app, 'Sam'),
      into: await pupilNamed(app, 'Sam Smith'),
    })
    await paste(app, handInBy('Sam', { set: after }))
    expect(await marks(app)).toEqual({
      'Ada Lovelace': ['got-it', 'missing'],
      'Sam Jones': ['missing', 'missing'],
      'Sam Smith': ['got-it', 'got-it'],
    })
    // The other Sam calls himself Sam too.
    const third = await makeSet(app, 'Third')
    await paste(app, handInBy('Sam', { set: third, id: 'jones' }))
    expect(await questions(app)).toEqual([['Sam', 'Sam Jones', 'Sam Smith']])
  })

  test('who was known only by name is asked about when a namesake hands in too', async () => {
    const { app, before, after } = await twoSets()
    await paste(app, handInBy('Sam', { set: before }))
    await paste(app, handInBy('Sam', { set: after, id: 'new', way: counting }))
    await paste(app, handInBy('Sam', { set: after }))
    expect(await marks(app)).toEqual({ Sam: ['got-it', 'got-it'], 'Sam (2)': ['missing', 'not-yet'] })
    expect(await questions(app)).toEqual([['Sam (2)', 'Sam']])
    await app.call('keepPupilApart', await pupilNamed(app, 'Sam (2)'))
    expect(await questions(app)).toEqual([])
  })

  test('can be joined, have another attempt count, and be parted again', async () => {
    const app = open()
    const code = makeSetCode(WEEK_1)
    const later = handInBy('Deedee')
    await paste(app, handInBy('Dee', { way: counting }), { ...later, started: later.started + 60 })
    const dee = await pupilNamed(app, 'Dee')
    await app.call('joinPupils', { pupil: await pupilNamed(app, 'Deedee'), into: dee })
    expect(await marks(app)).toEqual({ Dee: ['not-yet'] })
    await app.call('countAttempt', { code, attempt: sure((await results(app)).rows[1]).id })
    expect(await marks(app)).toEqual({ Dee: ['got-it'] })

    const { tags } = sure(await app.call('pupilReport', dee))
    await app.call('partPupil', { pupil: dee, tag: sure(tags.find(({ name }) => name === 'Deedee')).key })
    expect(await marks(app)).toEqual({ Dee: ['not-yet'], Deedee: ['got-it'] })
  })

  test('whose one run was played in two ways has either count, and a choice passes to a longer hand-in', async () => {
    const app = open()
    const choose = async (row: number) =>
      app.call('countAttempt', {
        code: makeSetCode(WEEK_1),
        attempt: sure((await results(app)).rows[row]).id,
      })
    await paste(app, handInBy('Ada', { games: 2 }), handInBy('Ada', { way: counting }))
    for (const row of [1, 0]) {
      await choose(row)
      expect((await results(app)).rows.findIndex(({ counts }) => counts)).toBe(row)
    }
    const later = { ...handInBy('Ada', { again: 'later' }), attempt: 2 }
    await paste(app, { ...later, games: later.games.slice(0, 1) })
    await choose(2)
    await paste(app, later)
    expect((await results(app)).rows[2]).toMatchObject({ counts: true, games: { length: 3 } })
  })

  test('keeps their hidden number through late hand-ins, a removal and a new name', async () => {
    const app = open()
    const numbers = async () => new Map((await progress(app)).pupils.map(({ id, number }) => [id, number]))
    await paste(app, ...['Bo', 'Di', 'Flo'].map((name) => handInBy(name)))
    const [before, di] = [await numbers(), await pupilNamed(app, 'Di')]
    await paste(app, ...['Ada', 'Cy', 'Ed'].map((name) => handInBy(name)))
    await app.call('removePupil', { pupil: await pupilNamed(app, 'Cy'), code: null })
    expect(await app.call('renamePupil', { pupil: di, name: ' ' })).toBe(false)
    await app.call('renamePupil', { pupil: di, name: 'Aaron' })
    expect([...(await numbers())]).toEqual(expect.arrayContaining([...before]))
    expect(new Set((await numbers()).values()).size).toBe(5)
  })

  test('who is removed from a set is missing there, and from the class is erased, until Undo', async () => {
    const { app, before, after } = await twoSets()
    await addNames(app, 'Evelyn')
    await paste(app, handInBy('Evelyn', { set: before }), handInBy('Bo', { set: before }))
    await paste(app, handInBy('Evelyn', { set: after, id: 'elsewhere' }))
    const [pupil, whole] = [await pupilNamed(app, 'Evelyn'), await progress(app)]

    const fromSet = sure(await app.call('removePupil', { pupil, code: makeSetCode(after) }))
    expect((await marks(app)).Evelyn).toEqual(['got-it', 'missing'])
    await app.call('undoRemoval', fromSet)
    const fromClass = sure(await app.call('removePupil', { pupil, code: null }))
    await app.call('undoRemoval', fromSet)
    expect(everythingStored(app)).not.toContain('Evelyn')
    expect(everythingStored(app).match(/"packed"/g)).toHaveLength(2)
    await app.call('undoRemoval', fromClass)
    expect(await progress(app)).toEqual(whole)
  })
})

describe('a class', () => {
  test('accounts for everyone, and compares games with games', async () => {
    const app = open()
    const before = await makeSet(app, 'Before')
    const homework = await makeSet(app, 'Homework', '7b', {
      games: 0,
      lessons: ['first-steps', 'middle', 'race'],
    })
    const after = await makeSet(app, 'After')
    await makeSet(app, 'Not begun')
    await addNames(app, 'Ada\nBo\nCy\nDi\nEd')
    const way = atRandom(seededChance(1))
    await paste(
      app,
      handInBy('Ada', { set: before, way }),
      handInBy('Bo', { set: before, way: counting }),
      handInBy('Cy', { set: before }),
    )
    await paste(app, handInBy('Ada', { set: homework }), handInBy('Bo', { set: homework, lessons: 1 }))
    expect(await progress(app)).toMatchObject({ first: null, latest: { set: 1 } })

    await paste(
      app,
      handInBy('Ada', { set: after }),
      handInBy('Bo', { set: after, way }),
      handInBy('Di', { set: after }),
      handInBy('Ed', { set: after, games: 0 }),
    )
    const { first, latest, rows } = await progress(app)
    expect(headlineOf(sure(latest).headcount, sure(first).headcount).join(' ')).toBe(
      '2 of 5 have got it, up from 1. 1 needs help. 1 is missing. 1 has no mark yet.',
    )
    expect(rows.filter(({ hasImproved }) => hasImproved).map(({ pupil }) => pupil.name)).toEqual([
      'Ada',
      'Bo',
    ])
    expect(rows[1]).toMatchObject({
      cells: [{}, { lessonsDone: 1 }, {}, null],
      guidance: { lesson: 'middle' },
    })
    expect((await results(app, after)).missing).toMatchObject([{ name: 'Cy' }])
  })

  test('takes in a set that comes by its hand-ins alone, if it has most of its pupils', async () => {
    const app = open()
    for (const [className, names] of Object.entries({
      '7B': ['Ada', 'Bo', 'Cy'],
      '8A': ['Di', 'Ed', 'Cy'],
    })) {
      const set = await makeSet(app, 'Before', className)
      await paste(app, ...names.map((name) => handInBy(name, { set, id: name + className })))
    }
    const strangers = { ...WEEK_1, seed: 7 }
    await paste(
      app,
      ...['Ada', 'Cy', 'New'].map((name) => handInBy(name)),
      ...['Ada', 'X', 'Y'].map((name) => handInBy(name, { set: strangers })),
    )
    expect([(await results(app)).class.name, (await results(app, strangers)).class.name]).toEqual([
      '7B',
      null,
    ])
  })

  test('is decided again as such a set’s hand-ins come one by one', async () => {
    const app = open()
    const set = await makeSet(app, 'Before')
    await paste(app, ...['Ada', 'Bo', 'Sam'].map((name) => handInBy(name, { set })))
    const foreign = { ...WEEK_1, seed: 7 }
    for (const name of ['New', 'Ada', 'Bo']) await paste(app, handInBy(name))
    for (const name of ['Sam', 'Uma', 'Vic'])
      await paste(app, handInBy(name, { set: foreign, id: `${name} of 8A` }))
    const [own, other] = [await results(app), await results(app, foreign)]
    expect([own.class.name, other.class.name]).toEqual(['7B', null])
    expect(own.pupils.map(({ name }) => name)).toEqual(['Ada', 'Bo', 'New', 'Sam'])
  })

  test('does not join again, when their sets are moved, two whom the teacher parted', async () => {
    const { app, before, after } = await twoSets()
    await paste(app, handInBy('Sam', { set: before }), handInBy('Sam', { set: after, id: 'other' }))
    const pupil = await pupilNamed(app, 'Sam')
    await app.call('partPupil', { pupil, tag: sure((await app.call('pupilReport', pupil))?.tags[1]).key })
    for (const set of [before, after])
      await app.call('moveSet', { code: makeSetCode(set), to: { name: '8A', id: null } })
    expect(await questions(app)).toEqual([['Sam (2)', 'Sam']])
  })

  test('loses a set that is moved, with its pupils, their joins and their corrected names', async () => {
    const { app, before, after } = await twoSets()
    const old = await classOf(app)
    await paste(
      app,
      handInBy('Ada', { set: before }),
      ...['Ada', 'Dee', 'Deedee'].map((name) => handInBy(name, { set: after })),
    )
    const dee = await pupilNamed(app, 'Dee')
    await app.call('joinPupils', { pupil: await pupilNamed(app, 'Deedee'), into: dee })
    await app.call('renamePupil', { pupil: dee, name: 'Dee Smith' })
    await app.call('moveSet', { code: makeSetCode(after), to: { name: '8A', id: null } })
    expect(await marks(app)).toEqual({ Ada: ['got-it'], 'Dee Smith': ['got-it'] })
    expect(await marks(app, old)).toEqual({ Ada: ['got-it'] })
  })

  test.each(['removeClass', 'deletePlayer'] as const)('leaves no name behind after %s', async (erase) => {
    const { app, before } = await twoSets()
    await addNames(app, 'Evelyn\nFlorence')
    await paste(app, handInBy('Evelyn', { set: before }))
    await app.call(erase, erase === 'removeClass' ? await classOf(app) : (await app.view()).player.id)
    expect(await app.call('listClasses')).toEqual([])
    expect(everythingStored(app)).not.toMatch(/Evelyn|Florence|packed/)
  })

  test('takes its list twice, or after the hand-ins, without doubling anyone', async () => {
    const app = open()
    await paste(app, handInBy('ada'), handInBy('Sam'))
    const list = 'Ada Lovelace\nSam Jones\nSam Smith\nBo\nBo'
    expect(await addNames(app, `${list}\n${'x'.repeat(41)}`)).toEqual({ added: 4, known: 1, tooLong: 1 })
    expect(await addNames(app, list)).toMatchObject({ added: 0, known: 5 })
    expect(Object.keys(await marks(app))).toEqual([
      'Ada Lovelace',
      'Bo',
      'Bo (2)',
      'Sam',
      'Sam Jones',
      'Sam Smith',
    ])
    expect(await questions(app)).toEqual([['Sam', 'Sam Jones', 'Sam Smith']])
  })
})

test.each([
  ' Ada Lovelace \r\n\r\nBo Peep\n',
  'Lovelace, Ada\n"Peep,Bo"',
  '1. Ada Lovelace\n2) Bo Peep',
  'Ada\tLovelace\tada@example.org\t7B\nBo\tPeep\t\t7B',
  '1\tLovelace, Ada\tF\n2\tPeep, Bo\tF',
  'Surname\tFirst name\tTutor\nLovelace\tAda\tByron\nPeep\tBo\tByron',
  'ID,Last name,First name\n7,Lovelace,Ada\n8,Peep,Bo',
  'Tutor;Name\nByron;Ada Lovelace\nByron;Peep, Bo',
  'Name,Email\nAda Lovelace,a@example.org\nBo Peep,',
  'Class,Name\nOak,"Lovelace, Ada"\n,Bo Peep',
  'Name\nAda Lovelace, 7B\nBo Peep, 7B',
])('the list %j has two names', (list) => {
  expect(namesIn(list)).toEqual(['Ada Lovelace', 'Bo Peep'])
})

test('a list’s other columns join no name, and a line of many names is refused', () => {
  expect(namesIn('Ada\tYear 4\nBo\tYear 5')).toEqual(['Ada', 'Bo'])
  expect(namesIn('Ada\tOak\nBo\tOak')).toEqual(['Ada', 'Bo'])
  expect(namesIn('Ada\tLovelace\nMary Jo\tPeep')).toEqual(['Ada Lovelace', 'Mary Jo Peep'])
  expect(namesIn('Last name\tFirst name\n王\t伟')).toEqual(['王伟'])
  expect(namesIn('Ada, Bo, Cy, Dee')).toBe('crowded')
})
