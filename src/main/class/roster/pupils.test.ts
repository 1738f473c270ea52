import { describe, expect, test } from 'vitest'
import { headlineOf } from '../../../shared/class-words'
import { makeSetCode } from '../../engine/codes'
import { seededChance } from '../../testing/chance'
import {
  addNames,
  classOf,
  everythingStored,
  makeSet,
  marks,
  paste,
  progress,
  pupilNamed,
  results,
  sure,
  who,
} from '../../testing/class'
import { atRandom, counting, handInBy, WEEK_1 } from '../../testing/hand-ins'
import { open, type App } from '../../testing/harness'

async function twoSets() {
  const app = open()
  return { app, before: await makeSet(app, 'Before'), after: await makeSet(app, 'After') }
}

/** Each as the name on the hand-in, and then those whose it may be. */
async function questions(app: App) {
  return (await progress(app)).questions.map(({ name, candidates }) => [
    name,
    ...candidates.map((each) => each.name),
  ])
}

/** Answers the first question, with nobody for a new pupil. */
async function answer(app: App, name: string | null) {
  const { set, run } = sure((await progress(app)).questions[0])
  return sure(await app.call('giveWork', { code: set.code, run, to: name && (await pupilNamed(app, name)) }))
}

async function joinRows(app: App, name: string, into: string) {
  return app.call('joinPupils', { ...(await who(app, name)), into: await pupilNamed(app, into) })
}

async function separate(app: App, name: string, alias: number) {
  const pupil = await who(app, name)
  await app.call('separatePupil', {
    ...pupil,
    alias: sure((await app.call('pupilReport', pupil))?.aliases[alias]).id,
  })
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

  test('whose name fits two is asked about in every set, whatever the tag, and counts for nobody until then', async () => {
    const { app, before, after } = await twoSets()
    await addNames(app, 'Jones, Sam\nSmith, Sam\nLovelace, Ada')
    await paste(app, handInBy('Sam', { set: before }), handInBy('ada', { set: before }))
    expect(await questions(app)).toEqual([['Sam', 'Sam Jones', 'Sam Smith']])
    expect(await results(app, before)).toMatchObject({
      rows: { length: 1 },
      headcount: { missing: 0, waiting: 2 },
    })
    expect((await app.call('listClasses'))[0]?.sets[1]).toMatchObject({ handedIn: 2, expected: 3 })
    await answer(app, 'Sam Smith')

    // The other Sam, on the same login.
    await paste(app, handInBy('Sam', { set: after, way: counting }))
    expect(await questions(app)).toEqual([['Sam', 'Sam Jones', 'Sam Smith']])
    await app.call('undoInClass', await answer(app, 'Sam Smith'))
    await answer(app, 'Sam Jones')
    expect(await marks(app)).toEqual({
      'Ada Lovelace': ['got-it', 'missing'],
      'Sam Jones': ['missing', 'not-yet'],
      'Sam Smith': ['got-it', 'missing'],
    })

    await app.call('removePupil', { ...(await who(app, 'Sam Smith')), code: null })
    expect((await marks(app))['Sam Jones']).toEqual(['missing', 'not-yet'])
  })

  test('who has a namesake on the list is told from them by the name that they typed', async () => {
    const { app, before } = await twoSets()
    await addNames(app, 'Sam\nSam')
    await paste(app, handInBy('Sam B', { set: before }))
    await answer(app, 'Sam (2)')
    expect((await progress(app)).pupils.map(({ detail }) => detail)).toEqual([null, 'Sam B'])
  })

  test('who was known only by name is asked about when a namesake hands in too', async () => {
    const { app, before, after } = await twoSets()
    await paste(app, handInBy('Sam', { set: before }))
    await paste(app, handInBy('Sam', { set: after, id: 'new', way: counting }))
    await paste(app, handInBy('Sam', { set: after }))
    expect(await marks(app)).toEqual({ Sam: ['got-it', 'got-it'] })
    expect(await questions(app)).toEqual([['Sam', 'Sam']])
    await answer(app, null)
    expect(await marks(app)).toEqual({ Sam: ['got-it', 'got-it'], 'Sam (2)': ['joined-later', 'not-yet'] })
    expect(await questions(app)).toEqual([])
  })

  test.each(['Ben', 'Benjamn Roe', 'Roe', 'Ben R'])(
    'who types “%s” is offered for a missing Benjamin Roe, once',
    async (name) => {
      const { app, before, after } = await twoSets()
      await addNames(app, 'Benjamin Roe\nBenedict Fox')
      await paste(
        app,
        ...[name, 'Benedict Fox', 'Benji Smith'].map((each) => handInBy(each, { set: before })),
      )
      expect(await questions(app)).toEqual([[name, 'Benjamin Roe']])
      await answer(app, 'Benjamin Roe')
      await paste(app, handInBy(name, { set: after }))
      expect((await marks(app))['Benjamin Roe']).toEqual(['got-it', 'got-it'])
    },
  )

  test('whose short name fits one pupil is asked about while it is close to another who is missing', async () => {
    const { app, before } = await twoSets()
    await addNames(app, 'Sam Smith\nSamantha Fox')
    await paste(app, handInBy('Sam', { set: before, way: counting }))
    expect(await questions(app)).toEqual([['Sam', 'Sam Smith', 'Samantha Fox']])
    await paste(app, handInBy('Samantha', { set: before }))
    expect(await marks(app)).toEqual({
      'Sam Smith': ['not-yet', 'missing'],
      'Samantha Fox': ['got-it', 'missing'],
    })
  })

  test('can be given any one hand-in, which says nothing of its sender’s others', async () => {
    const { app, before, after } = await twoSets()
    await addNames(app, 'Ada\nBo')
    await paste(app, handInBy('Bo', { set: before, way: counting }), handInBy('Bo', { set: after }))
    const { pupils, rows } = await results(app, before)
    const work = { code: makeSetCode(before), run: sure(rows[0]).run }
    await app.call('giveWork', { ...work, to: await pupilNamed(app, 'Ada') })
    expect(await marks(app)).toEqual({ Ada: ['not-yet', 'missing'], Bo: ['missing', 'got-it'] })
    expect((await progress(app)).pupils).toEqual(pupils)
    await app.call('giveWork', { ...work, to: null })
    expect(await marks(app)).toMatchObject({ Bo: ['missing', 'got-it'], 'Bo (2)': ['not-yet', 'missing'] })
  })

  test('who joins later is not missing from earlier sets and puts no earlier work in doubt, and anyone can be excused', async () => {
    const { app, before, after } = await twoSets()
    await paste(app, handInBy('Sam', { set: before }))
    await addNames(app, 'Sam Smith\nBo')
    await addNames(app, 'Sam Jones')
    await paste(app, handInBy('Cy', { set: after }))
    expect(await marks(app)).toEqual({
      Bo: ['missing', 'missing'],
      Cy: ['joined-later', 'got-it'],
      'Sam Jones': ['joined-later', 'missing'],
      'Sam Smith': ['got-it', 'missing'],
    })
    for (const [name, isExcused] of [
      ['Bo', true],
      ['Cy', false],
    ] as const)
      await app.call('excusePupil', { ...(await who(app, name)), code: makeSetCode(before), isExcused })
    expect(await marks(app)).toMatchObject({ Bo: ['excused', 'missing'], Cy: ['missing', 'got-it'] })
    expect(headlineOf((await results(app, before)).headcount).join(' ')).toBe(
      '1 of 2 has got it. 1 is missing.',
    )
  })

  test('who is renamed to another’s name stays a pupil of their own, and both keep their work', async () => {
    const { app, before, after } = await twoSets()
    await paste(app, handInBy('Ada', { set: before }), handInBy('Bo', { set: after, way: counting }))
    await app.call('renamePupil', { ...(await who(app, 'Bo')), name: 'Ada' })
    expect(Object.values(await marks(app)).sort()).toEqual([
      ['got-it', 'missing'],
      ['joined-later', 'not-yet'],
    ])
  })

  test('can be joined, have another attempt count, and be parted again', async () => {
    const app = open()
    const code = makeSetCode(WEEK_1)
    const later = handInBy('Deedee')
    await paste(app, handInBy('Dee', { way: counting }), { ...later, started: later.started + 60 })
    await joinRows(app, 'Deedee', 'Dee')
    expect(await marks(app)).toEqual({ Dee: ['not-yet'] })
    await app.call('countAttempt', { code, attempt: sure((await results(app)).rows[1]).id })
    expect(await marks(app)).toEqual({ Dee: ['got-it'] })

    await separate(app, 'Dee', 1)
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
    const [before, di] = [await numbers(), await who(app, 'Di')]
    await paste(app, ...['Ada', 'Cy', 'Ed'].map((name) => handInBy(name)))
    await app.call('removePupil', { ...(await who(app, 'Cy')), code: null })
    expect(await app.call('renamePupil', { ...di, name: ' ' })).toBe(false)
    await app.call('renamePupil', { ...di, name: 'Aaron' })
    expect([...(await numbers())]).toEqual(expect.arrayContaining([...before]))
    expect(new Set((await numbers()).values()).size).toBe(5)
  })

  test('who is removed from a set is missing there, and from the class is erased, until Undo', async () => {
    const { app, before, after } = await twoSets()
    await addNames(app, 'Evelyn')
    await paste(app, handInBy('Evelyn', { set: before }), handInBy('Bo', { set: before }))
    await paste(app, handInBy('Evelyn', { set: after, id: 'elsewhere' }))
    const [pupil, whole] = [await who(app, 'Evelyn'), await progress(app)]

    const fromSet = sure(await app.call('removePupil', { ...pupil, code: makeSetCode(after) }))
    expect((await marks(app)).Evelyn).toEqual(['got-it', 'missing'])
    await app.call('undoInClass', fromSet)
    const fromClass = sure(await app.call('removePupil', { ...pupil, code: null }))
    await app.call('undoInClass', fromSet)
    expect(everythingStored(app)).not.toContain('Evelyn')
    expect(everythingStored(app).match(/"packed"/g)).toHaveLength(2)
    await app.call('renameClass', { id: pupil.class, name: '7B' })
    await app.call('undoInClass', fromClass)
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
      cells: [{}, { lessonsDone: 1 }, {}, 'missing'],
      guidance: { lesson: 'middle' },
    })
    expect((await results(app, after)).absent).toMatchObject([{ pupil: { name: 'Cy' }, absence: 'missing' }])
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
    await separate(app, 'Sam', 1)
    for (const set of [before, after])
      await app.call('moveSet', { code: makeSetCode(set), to: { name: '8A', id: null } })
    expect(await marks(app)).toEqual({ Sam: ['got-it', 'missing'], 'Sam (2)': ['joined-later', 'got-it'] })
  })

  test('loses a set that is moved, with its pupils, their joins and their corrected names', async () => {
    const { app, before, after } = await twoSets()
    const old = await classOf(app)
    await paste(
      app,
      handInBy('Ada', { set: before }),
      ...['Ada', 'Dee', 'Deedee'].map((name) => handInBy(name, { set: after })),
    )
    await joinRows(app, 'Deedee', 'Dee')
    await app.call('renamePupil', { ...(await who(app, 'Dee')), name: 'Dee Smith' })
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
})

describe('a class list', () => {
  const preview = async (app: App, list: string) =>
    sure(await app.call('previewNames', { class: await classOf(app), list, columns: null })).rows.map(
      ({ status }) => status,
    )

  test('is taken twice, after the hand-ins or after a rename, without doubling anyone', async () => {
    const app = open()
    await paste(app, handInBy('ada'), handInBy('Sam'))
    const list = 'Ada Lovelace\nSam Jones\nSam Smith\nBo\nBo'
    expect(await preview(app, `${list}\n${'x'.repeat(41)}`)).toEqual([
      'handed-in',
      'new',
      'new',
      'namesake',
      'namesake',
      'too-long',
    ])
    expect(await addNames(app, `${list}\n${'x'.repeat(41)}`)).toMatchObject({
      added: 4,
      known: 1,
      leftOut: 1,
    })
    await app.call('renamePupil', { ...(await who(app, 'Ada Lovelace')), name: 'Countess' })
    expect(await addNames(app, list)).toEqual({ added: 0, known: 5, leftOut: 0, undo: null })
    expect(await addNames(app, `${list}\nBo`)).toMatchObject({ added: 1, known: 5 })
    expect(Object.keys(await marks(app))).toEqual([
      'Bo',
      'Bo (2)',
      'Bo (3)',
      'Countess',
      'Sam Jones',
      'Sam Smith',
    ])
    expect(await questions(app)).toEqual([['Sam', 'Sam Jones', 'Sam Smith']])
  })

  test('tells namesakes apart by their IDs, in any order, and gains details from a later list', async () => {
    const { app, before } = await twoSets()
    await addNames(app, 'ID\tLast name\tFirst name\n103\tKhan\tSam\n102\tKhan\tSam')
    const later = 'Name,ID,Email\nSam Khan,104,\nSam Khan,103,sk@example.org\nSam Khan,102,\nSam Khan,102,'
    expect(await preview(app, later)).toEqual(['headings', 'namesake', 'updated', 'known', 'repeated'])
    await addNames(app, later)
    await paste(app, handInBy('Sam Khan', { set: before }))
    expect((await progress(app)).questions[0]?.candidates).toMatchObject([
      { studentId: '102', email: null },
      { studentId: '103', email: 'sk@example.org' },
      { studentId: '104' },
    ])
  })

  test('is added as the teacher corrects it, and Undo erases it', async () => {
    const app = open()
    await paste(app, handInBy('Sam'))
    const choices = { columns: ['last' as const, 'first' as const], flipped: [1], others: [0] }
    const { undo } = await addNames(app, 'Jones\tSam\nTutor\tThe\nWaugh\tEvelyn', choices)
    expect(await marks(app)).toEqual({
      'Evelyn Waugh': ['missing'],
      Sam: ['got-it'],
      'Sam Jones': ['missing'],
    })
    await app.call('undoInClass', sure(undo))
    expect(await marks(app)).toEqual({ Sam: ['got-it'] })
    expect(everythingStored(app)).not.toMatch(/Evelyn|Jones/)
  })

  test('of more pupils than a class can have adds nobody', async () => {
    const { app } = await twoSets()
    for (const count of [501, 5000]) {
      const list = Array.from({ length: count }, (_, index) => `Pupil ${index}`).join('\n')
      const choices = { columns: null, flipped: [], others: [], isLate: null }
      expect(await app.call('addNames', { class: await classOf(app), list, ...choices })).toBe(
        'too-many-pupils',
      )
    }
    expect(await marks(app)).toEqual({})
  })
})
