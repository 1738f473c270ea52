import type { Snippet } from 'svelte'
import type { PuzzleView } from '../../../shared/views/puzzles'

/** In a longer row, a tile is too narrow for a word. */
export const MOST_CAPTIONED = 12

/** What a chapter's drawing is given. It hands all of it on to the Stage, with what it adds. */
export interface TwistProps {
  view: PuzzleView
  /** The tile that is pointed at or typed, and not yet guessed. */
  aim: number | null
  /** Counts the replies, so that one that is the same as the last is said again. */
  replies: number
  ruleId: string
  onaim: (number: number | null) => void
  onguess: (number: number) => void
  aside: Snippet
}
