import type { Puzzle, TwistId } from '../../../shared/puzzles'
import * as gaps from './Beads.svelte'
import * as coins from './Coins.svelte'
import * as hearts from './Hearts.svelte'
import * as late from './Late.svelte'
import * as bands from './OneShot.svelte'
import * as priceTags from './PriceTags.svelte'
import * as runaway from './Runaway.svelte'
import type { Drawing } from './twist'
import * as warmer from './Warmer.svelte'

const DRAWINGS: Record<TwistId, Drawing> = {
  gaps,
  hearts,
  coins,
  bands,
  warmer,
  late,
  runaway,
  'price-tags': priceTags,
}

/** That part of each of the puzzle's twists that has it. */
export function partsOf<Part extends keyof Drawing>(
  { twists }: Puzzle,
  part: Part,
): NonNullable<Drawing[Part]>[] {
  return twists.map((twist) => DRAWINGS[twist][part]).filter((each) => each !== undefined)
}
