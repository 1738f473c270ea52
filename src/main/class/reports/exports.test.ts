import { strFromU8, unzipSync } from 'fflate'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import type { Argument } from '../../../shared/contract'
import { followLanguage } from '../../../shared/messages'
import { ENGLISH } from '../../../shared/messages/language'
import { makeSetCode } from '../../engine/codes'
import { addNames, classOf, makeSet, paste, sure } from '../../testing/class'
import { counting, handInBy } from '../../testing/hand-ins'
import { open, scratchFolder, type App } from '../../testing/harness'
import { sheetIn } from '../../testing/workbook'

async function taughtClass() {
  const app = open()
  const [before, after] = [await makeSet(app, '.Before'), await makeSet(app, 'After')]
  const again = { ...handInBy('<b>Bo', { set: before, again: 'again' }), attempt: 2 }
  await paste(app, handInBy('Ada', { set: before, way: counting }), handInBy('<b>Bo', { set: before }), again)
  await paste(app, handInBy('Ada', { set: after }))
  return { app, code: makeSetCode(before), id: await classOf(app) }
}

async function exported(app: App, request: Argument<'exportResults'>) {
  app.world.file = join(scratchFolder(), 'results')
  expect(await app.call('exportResults', request)).toMatchObject({ kind: 'written', pupils: 2 })
  return app.world.file
}

test('a set’s spreadsheet keeps its released columns, and gains the mark, the feedback and the progress', async () => {
  const { app, code } = await taughtClass()
  const file = await exported(app, { of: { code }, format: 'xlsx' })
  expect(app.world.suggestedName).toBe(`_Before ${code}.xlsx`)

  const [pupils, games, progress] = [1, 2, 3].map((sheet) => sheetIn(file, sheet))
  expect(pupils?.[0]?.join()).toBe(
    'Pupil,Attempt,Game 1,Game 2,Game 3,Played,Won,Skill,Strategy,Ended,Mark,Feedback,Counts,Set',
  )
  expect(games?.[0]?.join()).toBe(
    'Pupil,Attempt,Game,Number,Outcome,Guesses,Numbers guessed,Hinted,Ended,Par,Skill,Stars,Counts,Set',
  )
  expect(
    sure(pupils)
      .slice(1)
      .map((row) => [row[1], row[10], row[12]]),
  ).toEqual([
    [1, 'Got it', 'yes'],
    [2, 'Got it', 'no'],
    [1, 'Not yet', 'yes'],
  ])
  expect(pupils?.[3]?.[11]).toContain('The race')
  expect(sure(progress).map((row) => row.slice(1, 5))).toEqual([
    ['.Before', 'After', 'Mark', 'Improved'],
    ['Got it', 'missing', 'Has not handed in'],
    ['Not yet', 'Got it', 'Got it', 'yes'],
  ])
})

test('a class’s spreadsheet has every set, and runs right to left where the language does', async () => {
  const { app, id } = await taughtClass()
  followLanguage(() => ({ ...ENGLISH, code: 'rtl', direction: 'rtl' }))
  onTestFinished(() => followLanguage(() => ENGLISH))
  const file = await exported(app, { of: { class: id }, format: 'xlsx' })
  expect(sheetIn(file, 1).map((row) => row.at(-1))).toEqual(['Set', '.Before', '.Before', '.Before', 'After'])
  const sheets = Object.entries(unzipSync(readFileSync(file))).filter(([name]) => /sheet\d\.xml$/.test(name))
  expect(sheets.map(([, xml]) => /rightToLeft="(1|true)"/.test(strFromU8(xml)))).toEqual([true, true, true])
})

test('the printed page has a row and a slip for each pupil, and a name stays text', async () => {
  const { app, id } = await taughtClass()
  const page = readFileSync(await exported(app, { of: { class: id }, format: 'pdf' }), 'utf8')
  expect(page).toMatch(/1 of 2 has got it, as at first\..*1 is missing\./)
  expect(page.match(/<section>/g)).toHaveLength(2)
  expect(page.match(/&lt;b&gt;Bo/g)).toHaveLength(2)
  expect(page).not.toContain('<b>')
})

test('namesakes’ rows and slips say which is which', async () => {
  const app = open()
  await makeSet(app, 'Before')
  await addNames(app, 'ID,Name\n102,Sam Khan\n103,Sam Khan')
  const page = readFileSync(await exported(app, { of: { class: await classOf(app) }, format: 'pdf' }), 'utf8')
  expect(page.match(/· <bdi>10\d/g)?.map((each) => each.slice(-3))).toEqual(['102', '103', '102', '103'])
})

test('every sheet ends with the list’s ID and email, and sheets and slips can be in order of surname', async () => {
  const app = open()
  const set = await makeSet(app, 'Before')
  await addNames(app, 'ID,Last name,First name,Email\n007,Young,Ada,ada@example.org\n012,De Zwart,Bo,')
  await paste(app, handInBy('Ada', { set, games: 1 }), handInBy('Bo', { set, games: 1 }))
  const id = await classOf(app)
  await app.call('sortClass', { id, bySurname: true })

  const file = await exported(app, { of: { class: id }, format: 'xlsx' })
  for (const [headings = [], ...rows] of [1, 2, 3].map((sheet) => sheetIn(file, sheet))) {
    expect(headings.slice(-2)).toEqual(['ID', 'Email'])
    expect(rows.map((row) => [row[0], ...row.filter((cell) => /^0\d|@/.test(String(cell)))])).toEqual([
      ['Bo De Zwart', '012'],
      ['Ada Young', '007', 'ada@example.org'],
    ])
  }
  const page = readFileSync(await exported(app, { of: { class: id }, format: 'pdf' }), 'utf8')
  expect(page).toMatch(/<h3><bdi>Bo De Zwart.*<h3><bdi>Ada Young/s)
})

test.each(['xlsx', 'pdf'] as const)(
  '%s: the result counts the hand-ins that wait for an answer',
  async (format) => {
    const app = open()
    const [before, after] = [await makeSet(app, 'Before'), await makeSet(app, 'After')]
    await addNames(app, 'Sam Jones\nSam Smith')
    await paste(app, handInBy('Sam', { set: before }), handInBy('Sam', { set: after }))
    app.world.file = join(scratchFolder(), 'results')
    const waitingIn = (of: Argument<'exportResults'>['of']) => app.call('exportResults', { of, format })
    expect(await waitingIn({ code: makeSetCode(after) })).toMatchObject({ kind: 'written', waiting: 1 })
    expect(await waitingIn({ class: await classOf(app) })).toMatchObject({ kind: 'written', waiting: 2 })
  },
)
