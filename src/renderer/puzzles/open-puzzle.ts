/** The ways into Puzzles, from any screen. */
import { levelId, type ChapterId, type PuzzleId } from '../../shared/puzzles'
import { call } from '../client.svelte'
import { opened } from './opened.svelte'

export async function openPuzzle(puzzle: PuzzleId): Promise<void> {
  await call('clearFinishedTries')
  opened.puzzle = puzzle
  await call('show', 'puzzles')
}

export async function openTodaysPuzzle(): Promise<void> {
  await openPuzzle((await call('todaysPuzzle')).date)
}

/** Opens the level of a chapter that is to be played next. */
export async function openChapter(chapter: ChapterId): Promise<void> {
  await openPuzzle(levelId(await call('nextInChapter', chapter)))
}
