import { MODE_FACTS } from '../../shared/modes'
import type { Hint } from '../../shared/views/coach'
import { hintFor } from '../coach/game-questions'
import { canGiveUp, giveUp, isInProgress, playGuess, takeHint, type Game } from '../engine/game'
import { policyOf } from '../engine/sources'
import { parseTypedNumber } from '../../shared/typed-number'
import type { FeatureContext } from '../feature'
import { endingOf, repliesIn } from './announcements'
import type { Slot } from './slot'
import type { Slots } from './slots'
import type { NewGameUndo } from './undo'

/** What a player can do in any game. */
export class Moves {
  readonly #preparedHints = new WeakMap<Game, Hint>()

  constructor(
    private readonly slots: Slots,
    private readonly undo: NewGameUndo,
    private readonly context: FeatureContext,
  ) {}

  /** False if the text was refused. */
  async guess(slot: Slot, text: string): Promise<boolean> {
    const { game } = slot
    const { isConversation } = MODE_FACTS[slot.address.mode]
    if (!isInProgress(game)) {
      // The message names New Game, so a game without that button keeps showing its result.
      if (!isConversation && slot.game && policyOf(slot.game).newGame === 'fresh')
        slot.say({ kind: 'no-game' })
      return false
    }

    const typed = parseTypedNumber(text, [1, game.bound])
    if (isConversation && typed.kind === 'out-of-bounds' && typed.digits === '0') {
      if (policyOf(game).asksOnZero) slot.quitRequests++
      else this.giveUp(slot)
      return true
    }
    if (typed.kind !== 'number') {
      slot.say({ ...(typed.kind === 'not-a-number' ? { ...typed, text } : typed), bound: game.bound })
      return false
    }

    const played = await playGuess(game, typed.value, this.context)
    if (!this.#isStillIn(slot, game)) return false
    // Another move came first while the chooser was thinking, so its reply may no longer be true.
    if (slot.game !== game) return this.guess(slot, text)

    this.#commit(slot, played)
    slot.say(...(repliesIn(played).at(-1) ?? []), ...endingOf(played, this.context.profile.games))
    return true
  }

  giveUp(slot: Slot): void {
    if (!slot.game || !canGiveUp(slot.game)) return
    const ended = giveUp(slot.game, this.context.chance)
    this.#commit(slot, ended)
    slot.say(...endingOf(ended, this.context.profile.games))
  }

  async prepareHint(game: Game | null): Promise<void> {
    if (isInProgress(game)) this.#preparedHints.set(game, await hintFor(this.context.coach, game))
  }

  async hint(slot: Slot): Promise<void> {
    const { game } = slot
    if (!isInProgress(game) || !policyOf(game).hints) return
    const hint = this.#preparedHints.get(game) ?? (await hintFor(this.context.coach, game))
    if (!this.#isStillIn(slot, game) || slot.game !== game) return
    this.#commit(slot, takeHint(game))
    slot.hint = hint
  }

  /** Saves a move, which ends the offer to undo New Game. Refused input never gets here. */
  #commit(slot: Slot, game: Game): void {
    this.undo.expire()
    this.slots.commit(slot, game)
  }

  #isStillIn(slot: Slot, game: Game): boolean {
    return this.slots.peek(game) === slot && slot.game?.id === game.id
  }
}
