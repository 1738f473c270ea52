import fc from 'fast-check'
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { makeSetCode } from '../../engine/codes'
import {
  addNames,
  backUp,
  classOf,
  everythingStored,
  makeSet,
  marks,
  paste,
  progress,
  pupilNamed,
  restore,
  results,
  sure,
  who,
} from '../../testing/class'
import { counting, halving, handInBy, WEEK_1 } from '../../testing/hand-ins'
import { open, scratchFolder, type App } from '../../testing/harness'

const FIXTURES = join(import.meta.dirname, '../../testing/fixtures')
const OLD_BACKUP = join(FIXTURES, 'backup-format-2.json')

function oldFolder(): App {
  const folder = scratchFolder()
  cpSync(join(FIXTURES, 'profile-format-2'), folder, { recursive: true })
  return open(folder)
}

/** All that the teacher can see. */
async function everything(app: App) {
  const seen = []
  for (const listing of await app.call('listClasses')) {
    const sets = await Promise.all(listing.sets.map(({ set }) => results(app, set.code)))
    seen.push({ listing, sets, progress: await progress(app, listing.id) })
  }
  return seen.sort((one, other) => one.listing.id.localeCompare(other.listing.id))
}

describe('what was stored before there were classes', () => {
  async function expectWhole(app: App) {
    for (const { id } of (await app.view()).players) {
      await app.call('switchPlayer', id)
      await app.call('show', 'class')
      await app.call('show', { screen: 'class', page: { kind: 'home' } })
      expect(await app.call('listClasses')).toMatchObject([
        { name: null, sets: [{ set: { name: 'Week 2' } }, { set: { name: 'Week 1' } }] },
      ])
    }
    const [one, two] = [await results(app), await results(app, '2KNP-02GB-XZ9B')]
    expect(one.rows.map(({ pupil, number }) => `${pupil.name} ${number}`)).toEqual([
      'Bo 1',
      'Cy 1',
      'Dee 1',
      'Dee 2',
      'Fay 1',
      'Sam 1',
      'Sam (2) 1',
    ])
    expect(two.rows.map(({ pupil }) => pupil.name)).toEqual(['Ada', 'Bo', 'Cy', 'Dee'])
    expect([one.hidesNames, two.hidesNames]).toEqual([false, true])
  }

  test('opens whole from a folder, in one class that every player sees, and again after a restart', async () => {
    const app = oldFolder()
    await expectWhole(app)
    await expectWhole(open(app.folder))
    expect(await restore(app, OLD_BACKUP)).toMatchObject({
      classes: { setsChanged: 0, handIns: 0, pupilsAdded: 0 },
    })
  })

  test('opens whole from a backup', async () => {
    const app = open()
    expect(await restore(app, OLD_BACKUP)).toMatchObject({ classes: { setsAdded: 2 } })
    await expectWhole(app)
  })

  test('keeps a pupil’s row if their Reset comes before Class is ever opened', async () => {
    const app = oldFolder()
    await app.call('resetStatistics', sure((await app.view()).players.find(({ name }) => name === 'Fay')).id)
    await expectWhole(app)
  })

  test('hides the names that a teacher then adds to that class from other players, who cannot erase them', async () => {
    const app = oldFolder()
    const [id, teacher] = [await classOf(app), (await app.view()).player.id]
    await addNames(app, 'Zara')
    await app.call('addPlayer', 'Kid')
    expect(await progress(app, id)).toMatchObject({ isKept: false, sets: { length: 2 } })
    expect(await marks(app, id)).not.toHaveProperty('Zara')
    await app.call('removeClass', id)
    await app.call('removePupil', { ...(await who(app, 'Bo')), code: null })
    await app.call('switchPlayer', teacher)
    expect(Object.keys(await marks(app, id))).toEqual(expect.arrayContaining(['Bo', 'Zara']))
    await app.call('deletePlayer', teacher)
    expect(await marks(app, id)).not.toHaveProperty('Zara')
  })

  test('opens whole from a backup that is made of it today', async () => {
    const app = open()
    await restore(app, await backUp(oldFolder()))
    await expectWhole(app)
  })
})

test('deleting a teacher erases her pupils, and a backup from before brings them back', async () => {
  const app = open()
  await app.call('addPlayer', 'Teacher')
  const set = await makeSet(app, 'Before')
  await addNames(app, 'Ada Lane\nBo Peep')
  await paste(app, handInBy('Ada Lane', { set }))
  const [teacher, before, backup] = [(await app.view()).player.id, await marks(app), await backUp(app)]
  await app.call('deletePlayer', teacher)
  expect(everythingStored(app)).not.toMatch(/Ada Lane|Bo Peep/)

  expect(await restore(app, backup)).toMatchObject({ classes: { handIns: 1, keptOut: 0 } })
  await app.call('switchPlayer', teacher)
  expect(await marks(app)).toEqual(before)
})

describe('two computers', () => {
  async function twoComputers() {
    const school = open()
    const sets = [await makeSet(school, 'Before'), await makeSet(school, 'After')]
    await paste(school, ...['Ada', 'Bo', 'Dee', 'Deedee'].map((name) => handInBy(name, { set: sets[0] })))
    const home = open(undefined, '2026-03-01T12:01')
    await restore(home, await backUp(school))
    return { school, home, sets }
  }

  test('take on each other’s later edits, say so, and revive nobody', async () => {
    const { school, home, sets } = await twoComputers()
    const [before, after] = sets.map(makeSetCode)
    const stale = await backUp(school)
    await home.call('renameSet', { code: sure(before), name: 'Week 1' })
    await home.call('joinPupils', {
      ...(await who(home, 'Deedee')),
      into: await pupilNamed(home, 'Dee'),
    })
    await home.call('removePupil', { ...(await who(home, 'Bo')), code: null })
    await home.call('removeSet', sure(after))

    expect(await restore(home, stale)).toMatchObject({ classes: { handIns: 0, pupilsAdded: 0, keptOut: 1 } })
    expect(await restore(school, await backUp(home))).toMatchObject({
      classes: { setsChanged: 1, setsRemoved: 1, pupilsChanged: 3 },
    })
    expect(Object.keys(await marks(school))).toEqual(['Ada', 'Dee'])
    expect(await school.call('backUp')).toMatchObject({ games: 0, classes: { sets: 1, handIns: 3 } })
    expect((await results(school, before)).set.name).toBe('Week 1')
  })

  test('know again the pupils whom each met apart, or ask', async () => {
    const { school, home, sets } = await twoComputers()
    await addNames(home, 'Eve Martin\nSam Jones\nSam Smith', { isLate: false })
    await paste(home, handInBy('Flo', { set: sets[0] }))
    await paste(
      school,
      ...['Eve', 'Flo', 'Sam'].map((name) => handInBy(name, { set: sets[1], id: `${name} elsewhere` })),
    )
    await restore(school, await backUp(home))
    expect(await marks(school)).toMatchObject({
      'Eve Martin': ['missing', 'got-it'],
      Flo: ['got-it', 'got-it'],
    })
    expect((await progress(school)).questions).toMatchObject([{ name: 'Sam', candidates: { length: 2 } }])
  })

  async function restoreBothWays({ school, home }: { school: App; home: App }) {
    const [fromSchool, fromHome] = [await backUp(school), await backUp(home)]
    await restore(school, fromHome)
    await restore(home, fromSchool)
    expect(await everything(home)).toEqual(await everything(school))
  }

  const rename = async (app: App, name: string, to: string) =>
    app.call('renamePupil', { ...(await who(app, name)), name: to })
  const joinDees = async (app: App) =>
    app.call('joinPupils', { ...(await who(app, 'Deedee')), into: await pupilNamed(app, 'Dee') })
  const moveTo = (name: string) => (app: App, code: string) =>
    app.call('moveSet', { code, to: { name, id: null } })
  type Edit = (app: App, code: string) => Promise<unknown>

  /** What is done to the first set and its pupils on each, and the pupils of each class afterwards. */
  const CASES: [string, Edit, Edit, Record<string, string[]>][] = [
    [
      'a rename and a join, and a move',
      (app) => joinDees(app).then(() => rename(app, 'Bo', 'Robert')),
      moveTo('8A'),
      { '7B': [], '8A': ['Ada', 'Dee', 'Robert'] },
    ],
    [
      'a join, and a rename of the row that stays',
      joinDees,
      (app) => rename(app, 'Dee', 'Delia'),
      { '7B': ['Ada', 'Bo', 'Delia'] },
    ],
    [
      'a join, and a rename of the row that goes',
      joinDees,
      (app) => rename(app, 'Deedee', 'Delia'),
      { '7B': ['Ada', 'Bo', 'Delia'] },
    ],
    [
      'a join, and a list',
      joinDees,
      (app) => addNames(app, 'Dee Park\nEve'),
      { '7B': ['Ada', 'Bo', 'Dee Park', 'Eve'] },
    ],
    [
      'a rename, and a list with that name',
      (app) => rename(app, 'Bo', 'Robert Roe'),
      (app) => addNames(app, 'Robert Roe'),
      { '7B': ['Ada', 'Dee', 'Deedee', 'Robert Roe'] },
    ],
    [
      'one list on both',
      (app) => addNames(app, 'Ada Lane\nSam\nSam'),
      (app) => addNames(app, 'Sam\nAda Lane\nSam'),
      { '7B': ['Ada Lane', 'Bo', 'Dee', 'Deedee', 'Sam', 'Sam (2)'] },
    ],
    [
      'a removed set, and Hide names',
      (app, code) => app.call('removeSet', code),
      (app, code) => app.call('hideNames', { of: { code }, areHidden: true }),
      { '7B': [] },
    ],
    [
      'a removed pupil, and a rename',
      async (app) => app.call('removePupil', { ...(await who(app, 'Bo')), code: null }),
      (app) => rename(app, 'Bo', 'Robert'),
      { '7B': ['Ada', 'Dee', 'Deedee'] },
    ],
    [
      'a move to a new class X on each',
      moveTo('X'),
      async (app) => moveTo('X')(app, sure((await app.call('listClasses'))[0]?.sets[0]).set.code),
      { X: ['Ada', 'Bo', 'Dee', 'Deedee'] },
    ],
  ]

  test.each(CASES)('keep both of %s, whichever came first', async (_, here, there, expected) => {
    for (const lead of [-60_000, 60_000]) {
      const { school, home, sets } = await twoComputers()
      school.world.time += 120_000
      home.world.time = school.world.time + lead
      await here(school, makeSetCode(sure(sets[0])))
      await there(home, makeSetCode(sure(sets[0])))
      await restoreBothWays({ school, home })
      const classes = (await everything(school)).map(({ listing, progress }) => [
        listing.name,
        progress.pupils.map(({ name }) => name),
      ])
      expect(classes.sort()).toEqual(Object.entries(expected))
    }
  })

  test('erase a removed pupil’s name, and work that only the other had, and a stale copy brings back neither', async () => {
    const { school, home, sets } = await twoComputers()
    await paste(school, handInBy('Ada', { set: sets[1] }))
    await rename(school, 'Ada', 'Adelheid')
    const stale = await backUp(school)
    await addNames(home, 'Ada Lovelace')
    await home.call('removePupil', { ...(await who(home, 'Ada Lovelace')), code: null })
    await restoreBothWays({ school, home })
    for (const app of [school, home]) {
      await restore(app, stale)
      expect(everythingStored(app)).not.toMatch(/"Ada|Adelheid/)
      expect(everythingStored(app).match(/"packed"/g)).toHaveLength(2 * 3)
    }
  })

  /** Edits to different pupils, and of different kinds to one set, never contradict each other. */
  test('keep every edit that no other contradicts', async () => {
    const PUPILS = ['Ada', 'Bo', 'Cy', 'Di', 'Ed']
    const KINDS = ['rename', 'join', 'remove', 'excuse', 'give', 'list'] as const
    const plan = fc.record({
      pupils: fc.array(fc.tuple(fc.constantFrom(...KINDS), fc.boolean(), fc.boolean()), {
        minLength: 5,
        maxLength: 5,
      }),
      move: fc.option(fc.boolean()),
      lead: fc.integer({ min: -20, max: 20 }),
    })
    await fc.assert(
      fc.asyncProperty(plan, async ({ pupils, move, lead }) => {
        const school = open()
        const sets = [await makeSet(school, 'Before'), await makeSet(school, 'After')]
        const [before = '', after = ''] = sets.map(makeSetCode)
        await paste(school, ...PUPILS.map((name) => handInBy(name, { set: sets[0], games: 1 })))
        await paste(school, ...PUPILS.map((name) => handInBy(`X${name}`, { set: sets[1], games: 1 })))
        const home = open()
        await restore(home, await backUp(school))
        home.world.time = school.world.time + lead
        const {
          class: { id },
          pupils: rows,
        } = await progress(school)
        const named = (name: string) => ({
          class: id,
          pupil: sure(rows.find((each) => each.name === name)).id,
        })

        // For each pupil, how many games they have in the two sets, or why none.
        const expected: Record<string, string> = {}
        for (const [index, [kind, isAtHome, isRenamed]] of pupils.entries()) {
          const [name, [here, there]] = [sure(PUPILS[index]), isAtHome ? [home, school] : [school, home]]
          const [own, other] = [named(name), named(`X${name}`)]
          const run = handInBy(`X${name}`, { games: 0 }).runTag
          await {
            rename: () => here.call('renamePupil', { ...other, name: `Y${name}` }),
            join: () => here.call('joinPupils', { ...other, into: own.pupil }),
            remove: () => here.call('removePupil', { ...other, code: null }),
            excuse: () => here.call('excusePupil', { ...own, code: after, isExcused: true }),
            give: () => here.call('giveWork', { code: after, run, to: own.pupil }),
            list: () => addNames(here, `X${name} Listed`),
          }[kind]()
          if (isRenamed) await there.call('renamePupil', { ...own, name: `Z${name}` })
          const second = { join: 'work', give: 'work', excuse: 'excused' }[kind as string] ?? 'missing'
          expected[isRenamed ? `Z${name}` : name] = `work ${second}`
          const kept = { rename: `Y${name}`, excuse: `X${name}`, list: `X${name} Listed` }[kind as string]
          if (kept) expected[kept] = 'none work'
        }
        await home.call('renameSet', { code: before, name: 'Week 1' })
        await school.call('hideNames', { of: { code: before }, areHidden: true })
        for (const code of move === null ? [] : [before, after])
          await moveTo('8A')(move ? home : school, code)

        await restoreBothWays({ school, home })
        const merged = await progress(school)
        const shown = merged.rows.map(({ pupil, cells: [first, second] }) => [
          pupil.name,
          `${typeof first === 'object' ? 'work' : 'none'} ${typeof second === 'object' ? 'work' : second}`,
        ])
        expect(Object.fromEntries(shown)).toEqual(expected)
        expect(merged).toMatchObject({
          class: { name: move === null ? '7B' : '8A' },
          hidesNames: true,
          sets: [{ name: 'Week 1' }, {}],
        })
      }),
      { numRuns: 12 },
    )
  }, 120_000)

  const NAMES = ['Ada', 'Bo', 'Sam', 'Sam Smith', 'Dee']
  const pick = <Item>(items: readonly Item[], lot: number) => items[lot % items.length]

  async function edit(app: App, [kind, lot, other]: [number, number, number]) {
    const name = sure(pick(NAMES, other))
    const listing = pick(await app.call('listClasses'), lot)
    const set = pick(listing?.sets ?? [], lot)?.set
    if (kind < 3 || !listing || !set) {
      // Two of these are the sets that both began with, and the third is new.
      const coded = { ...WEEK_1, seed: lot % 3 }
      const [id, way] = [`${name} at ${kind % 2}`, other % 2 === 0 ? halving : counting]
      return paste(app, handInBy(name, { set: coded, id, way, games: 1 + (lot % 2) }))
    }
    const { code } = set
    const { pupils, rows, questions } = await results(app, code)
    const [id, into] = [lot, other].map((each) => pick(pupils, each)?.id ?? listing.id) as [string, string]
    const pupil = { class: listing.id, pupil: id }
    const alias = pick((await app.call('pupilReport', pupil))?.aliases ?? [], other)?.id ?? id
    const run = pick([...questions, ...rows], other)?.run ?? 0
    const proposed = { columns: null, flipped: [], others: [], isLate: null }
    const edits = [
      () => app.call('renameSet', { code, name }),
      () => app.call('renameClass', { id: listing.id, name }),
      () => app.call('hideNames', { of: { code }, areHidden: other % 2 === 0 }),
      () => app.call('moveSet', { code, to: { name: `Class ${other % 2}`, id: null } }),
      () => app.call('removeSet', code),
      () => app.call('countAttempt', { code, attempt: pick(rows, other)?.id ?? '' }),
      () => app.call('addNames', { class: listing.id, list: name, ...proposed }),
      () => app.call('renamePupil', { ...pupil, name }),
      () => app.call('joinPupils', { ...pupil, into }),
      () => app.call('giveWork', { code, run, to: id }),
      () => app.call('giveWork', { code, run, to: null }),
      () => app.call('excusePupil', { ...pupil, code, isExcused: other % 2 === 0 }),
      () => app.call('separatePupil', { ...pupil, alias }),
      () => app.call('removePupil', { ...pupil, code: other % 2 === 0 ? code : null }),
    ]
    return pick(edits, kind - 3)?.()
  }

  const edits = fc.array(fc.tuple(fc.nat(16), fc.nat(11), fc.nat(9)), { minLength: 3, maxLength: 9 })

  test('end alike whatever was edited on each, in either order, and a second restore changes nothing', async () => {
    await fc.assert(
      fc.asyncProperty(edits, edits, fc.boolean(), async (atSchool, atHome, isInTurn) => {
        const { school, home } = await twoComputers()
        // Their clocks run side by side, so that either can have the later edit.
        home.world.time = school.world.time
        for (const each of atSchool) await edit(school, each)
        for (const each of atHome) await edit(home, each)

        const [fromSchool, fromHome] = [await backUp(school), await backUp(home)]
        await restore(school, fromHome)
        await restore(home, isInTurn ? await backUp(school) : fromSchool)
        const merged = await everything(school)
        expect(await everything(home)).toEqual(merged)
        await restore(school, await backUp(home))
        expect(await everything(school)).toEqual(merged)
      }),
      // The example is one run that was played in two ways.
      {
        numRuns: 15,
        examples: [
          [
            [
              [0, 0, 7],
              [0, 0, 0],
            ],
            [[0, 0, 2]],
            false,
          ],
        ],
      },
    )
  }, 120_000)

  test('that collect the same hand-ins apart have one class and no pupil twice', async () => {
    const [school, home] = [open(), open()]
    await restore(home, await backUp(school))
    await paste(school, handInBy('Ada'), handInBy('Bo'))
    await paste(home, handInBy('Bo'), handInBy('Cy'))
    await restore(school, await backUp(home))
    expect(await school.call('listClasses')).toMatchObject([{ id: await classOf(home), pupils: 3 }])
    expect(new Set((await progress(school)).pupils.map(({ number }) => number)).size).toBe(3)
  })
})
