/** The ways into Puzzles, from any screen. */
import { t } from '../../shared/messages'
import { levelId, type ChapterId, type Level, type PuzzleId } from '../../shared/puzzles'
import type { Route } from '../../shared/route'
import { call } from '../client.svelte'

export function levelName({ chapter, number }: Level): string {
  return t('puzzles.level', { chapter: t(`puzzles.${chapter}.name`), number })
}

/** Null goes back to the list of levels. */
export function openPuzzle(id: PuzzleId | null): Promise<void> {
  return call('show', { screen: 'puzzles', page: id ? { kind: 'puzzle', id } : { kind: 'home' } })
}

/** The level of a chapter that is to be played next. */
export async function chapterRoute(chapter: ChapterId): Promise<Route> {
  return { screen: 'puzzles', page: { kind: 'puzzle', id: levelId(await call('nextInChapter', chapter)) } }
}
