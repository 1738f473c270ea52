import type { Reply } from '../../../shared/vocabulary'
import type { Spans } from '../../../shared/spans'

export interface RuleSet {
  /** Raised whenever the coach would grade a game differently, so that stored marks are made again. */
  marksVersion: number
  /** Every reply but `correct`, with the secrets that get it for a given guess. */
  misses: readonly { reply: Reply; secrets: (guess: number) => Spans }[]
  /** Whether a reply tells the side that the number is on. If not, a guess far from what is possible can be good. */
  tellsSide: boolean
  /** How many guesses a game allows, or null for no limit. */
  allowance: (bound: number) => number | null
  /** Whether perfect play is a formula. If not, it is a search that can take longer than a frame. */
  hasClosedForm: boolean
}
