/** What teachers and pupils do in Class, through the service. */
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import type { Argument } from '../../shared/contract'
import type { ClassPage } from '../../shared/views/class'
import type { ClassProgress, SetResults } from '../../shared/views/class-results'
import { makeHandIn, type HandIn } from '../class/hand-in/format'
import { makeSetCode, parseSetCode, type CodedSet } from '../engine/codes'
import { halving, WEEK_1 } from './hand-ins'
import { open, scratchFolder, type App } from './harness'

export function sure<Value>(value: Value | null | undefined): Value {
  if (value === null || value === undefined) throw new Error('It is not there')
  return value
}

export async function page<Kind extends ClassPage['kind']>(app: App, kind: Kind) {
  const { screen } = await app.view()
  expect(screen).toMatchObject({ page: { kind } })
  return (screen as { page: Extract<ClassPage, { kind: Kind }> }).page
}

export async function begin(name: string, set = WEEK_1, app = open()) {
  await app.call('enterCode', makeSetCode(set))
  const code = makeSetCode(set)
  // Asked, they say that they are the player with that name.
  const namesakes = await app.call('listNamesakes', { code, name })
  const player = namesakes.find((each) => each.name.toLowerCase() === name.toLowerCase())?.id ?? null
  await app.call('startRun', { code, name, player })
  return app
}

export const runOf = async (app: App) => sure((await app.call('listRuns'))[0]).id
export const gameOf = async (app: App) => sure((await page(app, 'game')).play.game)

/** Halves, in a set that shows what is possible. Gives the game's ID. */
export async function finishGame(app: App): Promise<string> {
  const { id } = await gameOf(app)
  for (;;) {
    const { screen } = await app.view()
    const game = screen.kind === 'class' && screen.page.kind === 'game' ? screen.page.play.game : null
    if (game?.outcome !== null) return id
    await app.call('guess', { game: id, text: String(halving(game.possible ?? [])) })
  }
}

export async function handInOf(app: App) {
  await app.call('copyHandIn', await runOf(app))
  return app.world.clipboard
}

export async function makeSet(
  app: App,
  name: string,
  className = '7B',
  options: Partial<Argument<'makeSet'>> = {},
) {
  await app.call('show', 'class')
  const { mode, chooser, games, help, sameNumbers, holdsFeedback } = WEEK_1
  const usual = { mode, chooser, games, help, sameNumbers, holdsFeedback, lessons: [], chapters: [] }
  await app.call('makeSet', {
    ...usual,
    bound: '100',
    name,
    class: { name: className, id: null },
    ...options,
  })
  return sure(parseSetCode((await page(app, 'board')).code))
}

/** Each goes to its own set. */
export function paste(app: App, ...handIns: (HandIn | string)[]) {
  app.world.clipboard = handIns.map((each) => (typeof each === 'string' ? each : makeHandIn(each))).join('\n')
  return app.call('collectHandIns', { into: null, opensSet: false, from: 'clipboard' })
}

export async function results(app: App, set: CodedSet | string = WEEK_1): Promise<SetResults> {
  const answer = sure(await app.call('setResults', typeof set === 'string' ? set : makeSetCode(set)))
  return 'graded' in answer ? results(app, set) : answer
}

export const classOf = async (app: App) => sure((await app.call('listClasses'))[0]).id

/** Of the latest class, unless another is named. */
export async function progress(app: App, id?: string): Promise<ClassProgress> {
  const answer = sure(await app.call('classProgress', id ?? (await classOf(app))))
  return 'graded' in answer ? progress(app, id) : answer
}

export async function pupilNamed(app: App, name: string): Promise<string> {
  return sure((await progress(app)).pupils.find((pupil) => pupil.name === name)).id
}

/** For a call about a pupil of the latest class. */
export const who = async (app: App, name: string) => ({
  class: await classOf(app),
  pupil: await pupilNamed(app, name),
})

/** To the latest class, as the preview proposes. */
export async function addNames(app: App, list: string, choices: Partial<Argument<'addNames'>> = {}) {
  const proposed = { columns: null, flipped: [], others: [], isLate: null }
  const result = await app.call('addNames', { class: await classOf(app), list, ...proposed, ...choices })
  return sure(result === 'too-many-pupils' ? null : result)
}

/** Each pupil's marks, by their name. */
export async function marks(app: App, id?: string) {
  const { rows } = await progress(app, id)
  return Object.fromEntries(
    rows.map(({ pupil, cells }) => [
      pupil.name,
      cells.map((cell) => (typeof cell === 'string' ? cell : cell.attainment)),
    ]),
  )
}

/** The text of all the teacher's files. */
export function everythingStored({ folder }: App): string {
  const files = readdirSync(join(folder, 'format-3/here')).filter((file) => /^(collected|class)/.test(file))
  return files.map((file) => readFileSync(join(folder, 'format-3/here', file), 'utf8')).join()
}

export async function backUp(app: App): Promise<string> {
  app.world.file = join(scratchFolder(), 'backup.json')
  await app.call('backUp')
  return app.world.file
}

export function restore(app: App, file: string) {
  app.world.file = file
  return app.call('restore')
}
