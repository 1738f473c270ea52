import type { PUZZLE_CALLS } from '../../shared/puzzle-calls'
import { difficultyOf, levelsOf } from '../../shared/puzzles'
import type { PuzzlesPage } from '../../shared/views/puzzles'
import type { Feature, FeatureContext } from '../feature'
import { ladderOf } from '.'
import { ENDLESS, inHand, isFinished, runsOf } from './endless'
import { PuzzlePlay } from './puzzle-play'
import { nextLevel, progressOf, PUZZLE_PROGRESS } from './stored'

export function createPuzzles(context: FeatureContext): Feature<typeof PUZZLE_CALLS, 'puzzles'> {
  const { profile, players } = context
  const play = new PuzzlePlay(profile, context)
  const player = (): string => players.current.id
  const home = (): PuzzlesPage => ({
    kind: 'home',
    ladder: ladderOf(profile, player()),
    today: play.today(player()),
    runs: runsOf(profile, player()),
  })

  return {
    collections: () => [profile.collection(PUZZLE_PROGRESS), profile.collection(ENDLESS)],
    open({ page }) {
      if (page?.kind === 'puzzle') play.open(player(), page.id)
    },
    prepare({ page }) {
      const difficulty = page?.kind === 'puzzle' && difficultyOf(page.id)
      return difficulty && !inHand(profile, player(), difficulty)
        ? play.deal(player(), difficulty)
        : undefined
    },
    view: async ({ page }) => ({
      kind: 'puzzles',
      page: page?.kind === 'puzzle' ? { kind: 'puzzle', puzzle: await play.view(player(), page.id) } : home(),
    }),
    /** Starts the puzzle again. In Endless, once it is finished, deals the next. */
    newGame({ page }) {
      if (page?.kind !== 'puzzle') return null
      const difficulty = difficultyOf(page.id)
      const held = difficulty && inHand(profile, player(), difficulty)
      return held && isFinished(held)
        ? () => play.deal(player(), difficulty)
        : () => play.move(player(), page.id, { kind: 'start-again' })
    },
    leave: () => play.dropRemark(),
    handlers: {
      ladder: () => ladderOf(profile, player()),
      nextInChapter: (chapter) =>
        nextLevel(progressOf(profile, player()), levelsOf(chapter)) ?? { chapter, number: 1 },
      moveInPuzzle: ({ puzzle, move }) => play.move(player(), puzzle, move),
      nextEndlessPuzzle: (difficulty) => play.deal(player(), difficulty),
    },
  }
}
