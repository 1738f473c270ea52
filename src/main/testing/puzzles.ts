import type { PuzzleMove } from '../../shared/puzzle-calls'
import { solve } from '../puzzles/questions'
import { follow } from '../puzzles/rules'
import type { App } from './harness'

export const openPuzzle = (app: App, id: string) =>
  app.call('show', { screen: 'puzzles', page: { kind: 'puzzle', id } })

export async function todaysPuzzle(app: App) {
  await app.call('show', { screen: 'puzzles', page: { kind: 'home' } })
  const { screen } = await app.view()
  return screen.kind === 'puzzles' && screen.page.kind === 'home' ? screen.page.today : null
}

async function puzzleShown(app: App) {
  const { screen } = await app.view()
  return screen.kind === 'puzzles' && screen.page.kind === 'puzzle' ? screen.page.puzzle : null
}

/** Opens the puzzle unless it is open. A number or a text is a guess. */
export async function play(app: App, puzzle: string, ...moves: (number | string | PuzzleMove)[]) {
  if ((await puzzleShown(app))?.id !== puzzle) await openPuzzle(app, puzzle)
  for (const each of moves) {
    const move = typeof each === 'object' ? each : ({ kind: 'guess', text: String(each) } as const)
    await app.call('moveInPuzzle', { puzzle, move })
  }
  const view = (await puzzleShown(app)) ?? (await Promise.reject(new Error('No puzzle is open')))
  // Without the counts of this launch's moves, so that views can be compared.
  return { ...view, replies: 0, starts: 0 }
}

export const [HINT, UNDO, AGAIN] = [{ kind: 'hint' }, { kind: 'undo' }, { kind: 'start-again' }] as const

/** Plays on to the end with best guesses, and asks for no hint. */
export async function playPerfectly(app: App, id: string) {
  let view = await play(app, id)
  while (!view.ending) {
    const { now } = follow(view.puzzle, view.steps)
    const prospects = typeof now === 'string' ? [] : solve('prospects', [view.puzzle, now])
    view = await play(
      app,
      id,
      prospects.reduce((best, each) => (each.score < best.score ? each : best)).guess,
    )
  }
  return view
}
