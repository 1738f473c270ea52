import type { PuzzleId } from '../../shared/puzzles'
import { app } from '../client.svelte'

let last = $state.raw<{ player: string; puzzle: PuzzleId | null }>()

/** Which puzzle the Puzzles screen shows. Null is the ladder, where another player always begins. */
export const opened = {
  get puzzle(): PuzzleId | null {
    return last?.player === app.view.player.id ? last.puzzle : null
  },
  set puzzle(puzzle: PuzzleId | null) {
    last = { player: app.view.player.id, puzzle }
  },
}
