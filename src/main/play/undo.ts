import type { Announcement } from '../../shared/views/play'
import { isInProgress, type Game } from '../engine/game'
import type { GameStore } from '../storage/game-store'
import { repliesIn } from './announcements'
import type { Slot } from './slot'
import type { Slots } from './slots'

const UNDO_MS = 10_000

/**
 * New Game with a way back. The game that it ends stays stored, unfinished, beside the new one, and is recorded
 * as given up only when the offer lapses. History therefore never has to take anything back.
 */
export class NewGameUndo {
  #offer: { slot: Slot; player: string; timer: NodeJS.Timeout; answers: Announcement[][] } | null = null

  constructor(
    private readonly slots: Slots,
    private readonly games: GameStore,
    private readonly onLapse: () => void,
  ) {}

  replace(game: Game, opening: Announcement[]): void {
    const slot = this.slots.open(game)
    const current = isInProgress(slot.game) ? slot.game : null
    // A second slip straight after the first must not cost the way back.
    const replaced = current?.turns.length ? current : slot.replaced
    if (!replaced) return this.slots.begin(game, opening)

    const answers = (current !== replaced && this.#offer?.answers) || slot.answers
    if (current && current !== replaced) this.slots.abandon(current)
    this.slots.commit(slot, { ...game, replaces: replaced.id })
    slot.say(...opening, { kind: 'abandoned' })
    this.#withdraw()
    slot.replaced = replaced
    const timer = setTimeout(() => {
      this.lapse()
      this.onLapse()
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
    this.#withdraw()
  }

  lapse(): void {
    if (this.#offer) this.recordReplacedGames(this.#offer.player)
    this.#withdraw()
  }

  /** Goes by what is stored, so that it also finishes what a kill interrupted. */
  recordReplacedGames(player: string): void {
    const unfinished = this.games.unfinished(player)
    for (const game of unfinished) {
      const successor = unfinished.find(({ replaces }) => replaces === game.id)
      if (successor) this.slots.abandon(game, successor.startedAt)
    }
  }

  #withdraw(): void {
    if (!this.#offer) return
    clearTimeout(this.#offer.timer)
    this.#offer.slot.replaced = null
    this.#offer = null
  }
}
