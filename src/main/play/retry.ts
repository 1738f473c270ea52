import { sizeOf } from '../../shared/spans'
import { deal, positionOf, type DealTools, type Game } from '../engine/game'
import { policyOf } from '../engine/sources'
import type { Router } from '../router'
import type { SlotAddress, Slots } from './slots'

/** Another try from a position of a finished game. It is a page of that game's screen, and ends when it is left. */
export class Retry {
  #place: SlotAddress | null = null

  constructor(
    private readonly slots: Slots,
    private readonly tools: DealTools & { router: Router },
  ) {}

  get shown(): SlotAddress | null {
    return this.#place && this.slots.peek(this.#place).game && this.#place
  }

  /** Opens the position before one row of a game's review, with a number drawn afresh. */
  open(game: Game, row: number): void {
    const { player, mode, bound, chooser } = game
    const turns = game.turns.slice(0, policyOf(game).givenTurns + row)
    if (row > 0 && turns.length === game.turns.length) return
    const retry = deal(
      { player, mode, bound, chooser, turns, source: { kind: 'retry', givenTurns: turns.length } },
      this.tools,
    )
    this.tools.router.show({ detour: { screen: mode, page: { kind: 'retry' } } })
    this.slots.offer(retry, [{ kind: 'retry', possible: sizeOf(positionOf(retry).possible) }])
    this.#place = retry
  }

  close(): void {
    if (this.#place) this.slots.close(this.#place)
    this.#place = null
  }
}
