import { CHAPTERS, LEVELS, levelsOf, type ChapterId } from '../../shared/puzzles'
import type { LadderView } from '../../shared/views/puzzles'
import { isCalendarDate } from '../engine/daily'
import type { Profile } from '../storage/profile'
import { nextLevel, progressOf, starsAt } from './stored'

/** A player's best stars at each level of a chapter, from 0 to 3. */
export function chapterStars(profile: Profile, player: string, chapter: ChapterId): number[] {
  const progress = progressOf(profile, player)
  return levelsOf(chapter).map((level) => starsAt(progress, level))
}

export function ladderOf(profile: Profile, player: string): LadderView {
  const progress = progressOf(profile, player)
  const days = progress.filter(({ puzzle, stars }) => stars > 0 && isCalendarDate(puzzle))
  return {
    chapters: CHAPTERS.map((id) => ({ id, stars: chapterStars(profile, player, id) })),
    next: nextLevel(progress, LEVELS) ?? null,
    days: Object.fromEntries(days.map(({ puzzle, stars }) => [puzzle, stars])),
  }
}
