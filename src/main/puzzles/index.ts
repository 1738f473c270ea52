import { CHAPTERS, rungOf, RUNGS, rungsOf, type ChapterId } from '../../shared/puzzles'
import type { LadderView } from '../../shared/views/puzzles'
import type { Profile } from '../storage/profile'
import { nextRung, progressOf, starsAt } from './stored'

/** A player's best stars at each level of a chapter, from 0 to 3. */
export function chapterStars(profile: Profile, player: string, chapter: ChapterId): number[] {
  const progress = progressOf(profile, player)
  return rungsOf(chapter).map((rung) => starsAt(progress, rung))
}

export function ladderOf(profile: Profile, player: string): LadderView {
  const progress = progressOf(profile, player)
  const days = progress.filter(({ puzzle, stars }) => stars > 0 && !rungOf(puzzle))
  return {
    chapters: CHAPTERS.map((id) => ({ id, stars: chapterStars(profile, player, id) })),
    next: nextRung(progress, RUNGS) ?? null,
    days: Object.fromEntries(days.map(({ puzzle, stars }) => [puzzle, stars])),
  }
}
