import type { HandlersOf } from '../../shared/calls'
import type { PUZZLE_CALLS } from '../../shared/puzzle-calls'
import { rungsOf, type ChapterId } from '../../shared/puzzles'
import type { Players } from '../players'
import type { AnyCollection } from '../storage/collection'
import type { Profile } from '../storage/profile'
import type { World } from '../world'
import { nextRung, progressOf, PUZZLE_PROGRESS, starsAt } from './stored'

interface Parts extends World {
  profile: Profile
  players: Players
}

/** A player's best stars at each level of a chapter, from 0 to 3. */
export function chapterStars(profile: Profile, player: string, chapter: ChapterId): number[] {
  const progress = progressOf(profile, player)
  return rungsOf(chapter).map((rung) => starsAt(progress, rung))
}

export function createPuzzles({ profile, players }: Parts): {
  handlers: HandlersOf<typeof PUZZLE_CALLS>
  collections: () => AnyCollection[]
} {
  return {
    collections: () => [profile.collection(PUZZLE_PROGRESS)],
    handlers: {
      nextInChapter: (chapter) =>
        nextRung(progressOf(profile, players.current.id), rungsOf(chapter)) ?? { chapter, number: 1 },
    },
  }
}
