import fc from 'fast-check'
import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { makeSetCode } from '../../engine/codes'
import {
  backUp,
  classOf,
  makeSet,
  marks,
  paste,
  progress,
  pupilNamed,
  restore,
  results,
  sure,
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
    await app.call('addNames', { class: id, list: 'Zara' })
    await app.call('addPlayer', 'Kid')
    expect(await progress(app, id)).toMatchObject({ isKept: false, sets: { length: 2 } })
    expect(await marks(app, id)).not.toHaveProperty('Zara')
    await app.call('removeClass', id)
    await app.call('removePupil', { pupil: await pupilNamed(app, 'Bo'), code: null })
    await app.call('switchPlayer', teacher)
    expect(Object.keys(await marks(app, id))).toEqual(expect.arrayContaining(['Bo', 'Zara']))
    await app.call('deletePlayer', teacher)
    expect(await marks(app, id)).not.toHaveProperty('Zara')
  })

  test('is backed up with every list and field that it had', async () => {
    const read = (file: string) => JSON.parse(readFileSync(file, 'utf8')) as Record<string, object[]>
    const [before, after] = [read(OLD_BACKUP), read(await backUp(oldFolder()))]
    for (const list of ['classSets', 'handIns', 'setRuns']) {
      expect(after[list]).toEqual(
        expect.arrayContaining(sure(before[list]).map((item) => expect.objectContaining(item))),
      )
    }
  })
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
      pupil: await pupilNamed(home, 'Deedee'),
      into: await pupilNamed(home, 'Dee'),
    })
    await home.call('removePupil', { pupil: await pupilNamed(home, 'Bo'), code: null })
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
    await home.call('addNames', { class: await classOf(home), list: 'Eve Martin\nSam Jones\nSam Smith' })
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
    const asked = (await progress(school)).pupils.filter(({ mayBe }) => mayBe.length > 0)
    expect(asked).toMatchObject([{ name: 'Sam', mayBe: { length: 2 } }])
  })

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
    const { pupils, rows } = await results(app, code)
    const [pupil, into] = [lot, other].map((each) => pick(pupils, each)?.id ?? listing.id) as [string, string]
    const tag = pick((await app.call('pupilReport', pupil))?.tags ?? [], other)?.key ?? ''
    const edits = [
      () => app.call('renameSet', { code, name }),
      () => app.call('renameClass', { id: listing.id, name }),
      () => app.call('hideNames', { of: { code }, areHidden: other % 2 === 0 }),
      () => app.call('moveSet', { code, to: { name: `Class ${other % 2}`, id: null } }),
      () => app.call('removeSet', code),
      () => app.call('countAttempt', { code, attempt: pick(rows, other)?.id ?? '' }),
      () => app.call('addNames', { class: listing.id, list: name }),
      () => app.call('renamePupil', { pupil, name }),
      () => app.call('joinPupils', { pupil, into }),
      () => app.call('joinPupils', { pupil: into, into: pupil }),
      () => app.call('keepPupilApart', pupil),
      () => app.call('partPupil', { pupil, tag }),
      () => app.call('removePupil', { pupil, code: other % 2 === 0 ? code : null }),
    ]
    return pick(edits, kind - 3)?.()
  }

  const edits = fc.array(fc.tuple(fc.nat(15), fc.nat(11), fc.nat(9)), { minLength: 3, maxLength: 9 })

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
