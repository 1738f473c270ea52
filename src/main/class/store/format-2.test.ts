import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { standingOf } from '../../../shared/class-words'
import { classOf, everythingStored, marks, progress, results, sure, who } from '../../testing/class'
import { open, type App } from '../../testing/harness'
import { FIXTURES, restore } from '../../testing/stored'

/**
 * Each line is a teacher's random edits in the last release of format 2: a backup and the tables that this release
 * showed, and the same after some more edits.
 */
const CASES: { backup: object; tables: Awaited<ReturnType<typeof tablesOf>> }[][] = readFileSync(
  join(FIXTURES, 'classes-format-2.jsonl'),
  'utf8',
)
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line))

async function tablesOf(app: App) {
  const tables = []
  for (const { id, name, sets: listed } of await app.call('listClasses')) {
    const sets = []
    for (const { set } of listed) {
      const { rows, hidesNames } = await results(app, set.code)
      const lines = rows.map(
        (row) => `${row.pupil.name}: ${row.id}, attempt ${row.number}${row.counts ? ', counts' : ''}`,
      )
      sets.push({ code: set.code, name: set.name, hidesNames, rows: lines })
    }
    const { rows } = await progress(app, id)
    const lines = rows.map(
      ({ pupil, cells }) => `${pupil.number} ${pupil.name}: ${cells.map(standingOf).join(', ')}`,
    )
    tables.push({ name, sets, progress: lines })
  }
  return tables
}

describe.each(CASES)('tangled classes of format 2, case %#', (earlier, later) => {
  test('give the tables that they gave then, and converting again adds nothing', async () => {
    const app = open()
    await restore(app, JSON.stringify(later.backup))
    expect(await tablesOf(app)).toEqual(later.tables)
    const stored = JSON.parse(`[${everythingStored(app)}]`)
    await restore(app, JSON.stringify(later.backup))
    expect(JSON.parse(`[${everythingStored(app)}]`)).toEqual(stored)
  })

  test('take in what the older release does later', async () => {
    const app = open()
    await restore(app, JSON.stringify(earlier.backup))
    expect(await tablesOf(app)).toEqual(earlier.tables)
    await restore(app, JSON.stringify(later.backup))
    expect((await tablesOf(app)).map(({ sets }) => sets)).toEqual(later.tables.map(({ sets }) => sets))
  })
})

test('a stale copy of format 2 replaces no newer decision, and brings back no removed name', async () => {
  const stale = readFileSync(join(FIXTURES, 'backup-format-2-classes.json'))
  const app = open()
  await restore(app, stale)
  await app.call('switchPlayer', sure((await app.view()).players.find(({ name }) => name === 'Teacher')).id)
  const other = sure((await app.call('listClasses')).find(({ name }) => name === '8C'))
  await app.call('removeClass', other.id)
  await app.call('removePupil', { ...(await who(app, 'Benjamin Roe')), code: null })
  await app.call('renamePupil', { ...(await who(app, 'Ada Lane')), name: 'Ada King' })
  await app.call('joinPupils', { ...(await who(app, 'ivy')), into: (await who(app, 'Eve Stone')).pupil })
  const edited = await marks(app)
  expect(Object.keys(edited)).toEqual(['Ada King', 'Cyrus Moss', 'Dee Park', 'Eve Stone'])

  await restore(app, stale)
  expect(await marks(app)).toEqual(edited)
  expect(await app.call('listClasses')).toMatchObject([{ id: await classOf(app), name: '7B' }])
  expect(everythingStored(app)).not.toMatch(/"Ben|"Hal/)
})
