/** The ways into Puzzles, from any screen. */
import { levelId, type ChapterId, type PuzzleId } from '../../shared/puzzles'
import type { Route } from '../../shared/route'
import { call } from '../client.svelte'

/** Null goes back to the list of levels. */
export function openPuzzle(id: PuzzleId | null): Promise<void> {
  return call('show', { screen: 'puzzles', page: id ? { kind: 'puzzle', id } : { kind: 'home' } })
}

/** The level of a chapter that is to be played next. */
export async function chapterRoute(chapter: ChapterId): Promise<Route> {
  return { screen: 'puzzles', page: { kind: 'puzzle', id: levelId(await call('nextInChapter', chapter)) } }
}
