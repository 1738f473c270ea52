import { expect, test } from 'vitest'
import { makeSetCode } from '../../engine/codes'
import { addNames, everythingStored, makeSet, marks, paste, pupilNamed, who } from '../../testing/class'
import { handInBy, WEEK_1 } from '../../testing/hand-ins'
import { open, type App } from '../../testing/harness'
import { bothOf, failReading, letRetriesRun, statesDuring } from '../../testing/stored'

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
