import { sizeOf } from '../../shared/spans'
import { deal, positionOf, type Game } from '../engine/game'
import { policyOf } from '../engine/sources'
import type { FeatureContext } from '../feature'
import type { SlotAddress, Slots } from './slots'

/** Another try from a position of a finished game. It is a page of that game's screen, and ends when it is left. */
export class Retry {
  #address: SlotAddress | null = null

  constructor(
    private readonly slots: Slots,
    private readonly context: FeatureContext,
  ) {}

  get shown(): SlotAddress | null {
    return this.#address && this.slots.peek(this.#address).game && this.#address
  }

  /** Opens the position before one row of a game's review, with a number drawn afresh. */
  open(game: Game, row: number): void {
    const { player, mode, bound, chooser } = game
    const turns = game.turns.slice(0, policyOf(game).givenTurns + row)
    if (row > 0 && turns.length === game.turns.length) return
    const retry = deal(
      { player, mode, bound, chooser, turns, source: { kind: 'retry', givenTurns: turns.length } },
      this.context,
    )
    this.context.router.show({ detour: { screen: mode, page: { kind: 'retry' } } })
    this.slots.showUnsaved(retry, [{ kind: 'retry', possible: sizeOf(positionOf(retry).possible) }])
    this.#address = retry
  }

  close(): void {
    if (this.#address) this.slots.close(this.#address)
    this.#address = null
  }
}
