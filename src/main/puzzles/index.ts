import type { HandlersOf } from '../../shared/calls'
import type { PUZZLE_CALLS } from '../../shared/puzzle-calls'
import { CHAPTERS, rungOf, RUNGS, rungsOf, type ChapterId } from '../../shared/puzzles'
import type { LadderView } from '../../shared/views/puzzles'
import type { Players } from '../players'
import type { AnyCollection } from '../storage/collection'
import type { Profile } from '../storage/profile'
import type { World } from '../world'
import type { PuzzlePlay } from './puzzle-play'
import { FRESH_TRY, nextRung, progressOf, PUZZLE_PROGRESS, starsAt } from './stored'

interface Parts extends World {
  profile: Profile
  players: Players
}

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

/** The rules are loaded when a puzzle is first opened. */
export function createPuzzles(parts: Parts): {
  handlers: HandlersOf<typeof PUZZLE_CALLS>
  collections: () => AnyCollection[]
} {
  const { profile, players } = parts
  let loaded: Promise<PuzzlePlay> | undefined

  /** For whoever is playing when the call comes. */
  async function withPlay<View>(use: (play: PuzzlePlay, player: string) => Promise<View>): Promise<View> {
    const { id } = players.current
    loaded ??= import('./puzzle-play').then(({ PuzzlePlay }) => new PuzzlePlay(profile, parts))
    return use(await loaded, id)
  }

  return {
    collections: () => [profile.collection(PUZZLE_PROGRESS)],
    handlers: {
      ladder: () => ladderOf(profile, players.current.id),
      nextInChapter: (chapter) =>
        nextRung(progressOf(profile, players.current.id), rungsOf(chapter)) ?? { chapter, number: 1 },
      clearFinishedTries() {
        const finished = progressOf(profile, players.current.id).filter(({ isOver }) => isOver)
        if (finished.length > 0)
          profile.collection(PUZZLE_PROGRESS).put(...finished.map((each) => ({ ...each, ...FRESH_TRY })))
      },
      todaysPuzzle: () => withPlay((play, player) => play.today(player)),
      puzzle: (puzzle) => withPlay((play, player) => play.view(player, puzzle)),
      moveInPuzzle: ({ puzzle, move }) => withPlay((play, player) => play.view(player, puzzle, move)),
    },
  }
}
