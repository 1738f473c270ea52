import type { PUZZLE_CALLS } from '../../shared/puzzle-calls'
import { rungsOf } from '../../shared/puzzles'
import type { Feature, FeatureContext } from '../feature'
import { ladderOf } from '.'
import { PuzzlePlay } from './puzzle-play'
import { FRESH_TRY, nextRung, progressOf, PUZZLE_PROGRESS } from './stored'

export function createPuzzles(context: FeatureContext): Feature<typeof PUZZLE_CALLS, 'puzzles'> {
  const { profile, players } = context
  const play = new PuzzlePlay(profile, context)
  const player = (): string => players.current.id

  return {
    collections: () => [profile.collection(PUZZLE_PROGRESS)],
    /** A puzzle that is opened again begins afresh, unless it was left half played. */
    open({ page }) {
      if (page?.kind !== 'puzzle') return
      const finished = progressOf(profile, player()).filter(({ isOver }) => isOver)
      if (finished.length > 0)
        profile.collection(PUZZLE_PROGRESS).put(...finished.map((each) => ({ ...each, ...FRESH_TRY })))
    },
    view: async ({ page }) => ({
      kind: 'puzzles',
      page:
        page?.kind === 'puzzle'
          ? { kind: 'puzzle', puzzle: await play.view(player(), page.id) }
          : { kind: 'home' },
    }),
    newGame: ({ page }) =>
      page?.kind === 'puzzle' ? () => play.move(player(), page.id, { kind: 'start-again' }) : null,
    leave: () => play.dropRemark(),
    handlers: {
      ladder: () => ladderOf(profile, player()),
      nextInChapter: (chapter) =>
        nextRung(progressOf(profile, player()), rungsOf(chapter)) ?? { chapter, number: 1 },
      todaysPuzzle: () => play.today(player()),
      moveInPuzzle: ({ puzzle, move }) => play.move(player(), puzzle, move),
    },
  }
}
