import type { Spans } from '../../shared/spans'
import type { TurnView } from '../../shared/views/play'
import type { Mode, Turn } from '../../shared/vocabulary'

/** The search that a picture shows, and each of its parts. */
export interface Shown<Step extends Turn = TurnView> {
  bound: number
  turns: readonly Step[]
  /** Null shows only the guesses and their replies. */
  possible: Spans | null
  fitAll?: Spans | null
  mode?: Mode
  /** A number to point out: a hint, the computer's question or the secret. */
  marked?: number | null
  /** Without it, the guesses are the computer's. */
  onguess?: (number: number) => void
}
