import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { makeSetCode } from '../../engine/codes'
import {
  addNames,
  backUp,
  everythingStored,
  makeSet,
  marks,
  paste,
  progress,
  pupilNamed,
  who,
} from '../../testing/class'
import { handInBy, WEEK_1 } from '../../testing/hand-ins'
import { open, type App } from '../../testing/harness'
import { bothOf, failReading, letRetriesRun, restore, statesDuring } from '../../testing/stored'
import type { Decision } from './decisions'

async function taught() {
  const app = open()
  const set = await makeSet(app, 'Before')
  await paste(app, ...['Ada', 'Dee', 'Deedee'].map((name) => handInBy(name, { set })))
  return { app, set }
}

async function tablesOf(app: App) {
  const classes = await app.call('listClasses')
  return Promise.all(classes.map(async ({ id, name }) => [name, await marks(app, id)]))
}

type Action = (taughtClass: Awaited<ReturnType<typeof taught>>) => Promise<unknown>

test.each<[string, Action]>([
  ['collecting', ({ app, set }) => paste(app, handInBy('Bo', { set }), handInBy('Cy', { set }))],
  [
    'collecting a new set',
    ({ app }) => paste(app, handInBy('Ada', { set: WEEK_1 }), handInBy('Dee', { set: WEEK_1 })),
  ],
  ['adding names', ({ app }) => addNames(app, 'Ada Lane\nBo')],
  [
    'joining',
    async ({ app }) =>
      app.call('joinPupils', { ...(await who(app, 'Deedee')), into: await pupilNamed(app, 'Dee') }),
  ],
  ['moving', ({ app, set }) => app.call('moveSet', { code: makeSetCode(set), to: { name: '8A', id: null } })],
  ['removing', async ({ app }) => app.call('removePupil', { ...(await who(app, 'Ada')), code: null })],
])('a kill while %s leaves the tables as they were before, or as they are after', async (name, act) => {
  const taughtClass = await taught()
  const { app } = taughtClass
  const before = await tablesOf(app)
  const states = await statesDuring(app.folder, () => act(taughtClass))
  const after = await tablesOf(app)
  expect(after).not.toEqual(before)
  for (const revived of states.map((state) => open(state))) {
    const tables = await tablesOf(revived)
    expect([before, after]).toContainEqual(tables)
    if (name === 'removing')
      expect(everythingStored(revived).includes('Ada')).toBe(JSON.stringify(tables).includes('Ada'))
  }
})

test('nothing is erased while the decisions cannot be read', async () => {
  const { app } = await taught()
  await app.call('renamePupil', { ...(await who(app, 'Ada')), name: 'Ada Lane' })
  const before = await tablesOf(app)
  const mend = failReading(app.folder, bothOf('format-3/here/class-decisions.json'))
  const hindered = open(app.folder)
  expect(await tablesOf(hindered)).not.toEqual(before)
  mend()
  await letRetriesRun()
  expect(await tablesOf(hindered)).toEqual(before)
})

test('a pupil who is removed while the decisions cannot be read takes nobody else’s hand-in along', async () => {
  const { app, set } = await taught()
  const before = await marks(app)
  const mend = failReading(app.folder, bothOf('format-3/here/class-decisions.json'))
  const hindered = open(app.folder)
  await paste(hindered, handInBy('Flo', { set }))
  await hindered.call('removePupil', { ...(await who(hindered, 'Flo')), code: null })
  mend()
  await letRetriesRun()
  expect(await marks(hindered)).toEqual(before)
  expect(everythingStored(hindered)).not.toContain('Flo')
  expect(everythingStored(hindered).match(/"packed"/g)).toHaveLength(2 * 3)
})

test('a name that fits two pupils once a set is moved into its class is asked about', async () => {
  const app = open()
  const [earlier, later] = [await makeSet(app, 'Before', '7B'), await makeSet(app, 'After', '8A')]
  await paste(app, handInBy('Sam Fox', { set: earlier }), handInBy('Sam Hill', { set: earlier }))
  await paste(app, handInBy('Sam', { set: later }))
  await app.call('moveSet', { code: makeSetCode(earlier), to: { name: '8A', id: null } })
  expect(await progress(app)).toMatchObject({
    pupils: [{ name: 'Sam Fox' }, { name: 'Sam Hill' }],
    questions: [{ name: 'Sam', candidates: { length: 2 } }],
  })
})

test('work that a restore left out, since it had no set, can be collected at once', async () => {
  const { app: other, set } = await taught()
  const backup = JSON.parse(readFileSync(await backUp(other), 'utf8'))
  backup.classDecisions = backup.classDecisions.filter(({ kind }: Decision) =>
    ['class-named', 'work-added'].includes(kind),
  )
  const app = open()
  expect(await restore(app, JSON.stringify(backup))).toMatchObject({ classes: { handIns: 0 } })
  await paste(app, handInBy('Ada', { set }))
  expect(await marks(app)).toEqual({ Ada: ['got-it'] })
})

test('a line of the list keeps the hidden number that came with some work, when that work goes', async () => {
  const app = open()
  const set = await makeSet(app, 'Before')
  for (const name of ['Ivy', 'Ivy A']) await paste(app, handInBy(name, { set }))
  await addNames(app, 'Ivy Adams')
  const { pupils } = await progress(app)
  await app.call('removePupil', { ...(await who(app, 'Ivy Adams')), code: makeSetCode(set) })
  expect((await progress(app)).pupils).toEqual(pupils)
})
