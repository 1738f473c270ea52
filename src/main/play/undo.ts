import type { Announcement } from '../../shared/views/play'
import { isInProgress, type Game } from '../engine/game'
import type { GameStore } from '../storage/game-store'
import { repliesIn } from './announcements'
import type { Slot } from './slot'
import type { Slots } from './slots'

const UNDO_MS = 10_000

/**
 * New Game with Undo. The game that it ends stays stored, unfinished, beside the new one, and is recorded
 * as given up only when the offer expires. History therefore never has to take anything back.
 */
export class NewGameUndo {
  #offer: { slot: Slot; player: string; timer: NodeJS.Timeout; answers: Announcement[][] } | null = null

  constructor(
    private readonly slots: Slots,
    private readonly games: GameStore,
    private readonly onExpire: () => void,
  ) {}

  replace(game: Game, opening: Announcement[]): void {
    const slot = this.slots.open(game)
    const current = isInProgress(slot.game) ? slot.game : null
    // If New Game is pressed twice, Undo still brings back the first game.
    const replaced = current?.turns.length ? current : slot.replaced
    if (!replaced) return this.slots.begin(game, opening)

    const answers = (current !== replaced && this.#offer?.answers) || slot.answers
    if (current && current !== replaced) this.slots.abandon(current)
    this.slots.commit(slot, { ...game, replaces: replaced.id })
    slot.say(...opening, { kind: 'abandoned' })
    this.#clear()
    slot.replaced = replaced
    const timer = setTimeout(() => {
      this.expire()
      this.onExpire()
    }, UNDO_MS).unref()
    this.#offer = { slot, player: game.player, timer, answers }
  }

  undo(): void {
    if (!this.#offer) return
    const { slot, answers } = this.#offer
    if (!slot.replaced || !slot.game) return
    this.slots.abandon(slot.game)
    this.slots.commit(slot, slot.replaced)
    // The last reply is said again in its own place, so that a transcript shows it once.
    slot.answers = answers.slice(
      0,
      answers.findLastIndex(([first]) => first?.kind === 'reply'),
    )
    slot.say(...(repliesIn(slot.replaced).at(-1) ?? []), { kind: 'resumed' })
    this.#clear()
  }

  expire(): void {
    if (this.#offer) this.recordReplacedGames(this.#offer.player)
    this.#clear()
  }

  /** Records each replaced game as given up. It reads storage, so it also finishes what a crash interrupted. */
  recordReplacedGames(player: string): void {
    const unfinished = this.games.unfinished(player)
    for (const game of unfinished) {
      const successor = unfinished.find(({ replaces }) => replaces === game.id)
      if (successor) this.slots.abandon(game, successor.startedAt)
    }
  }

  #clear(): void {
    if (!this.#offer) return
    clearTimeout(this.#offer.timer)
    this.#offer.slot.replaced = null
    this.#offer = null
  }
}
