import { isInProgress, isWorthKeeping, type Game } from '../engine/game'
import { parseName } from '../engine/name'
import type { FeatureContext } from '../feature'
import { answersTo } from '../players'
import { startOf } from './announcements'
import type { Slot } from './slot'
import type { Slots } from './slots'

/** The steps that only a conversation has: the name, the farewell, and playing as the one who was greeted. */
export class Conversation {
  constructor(
    private readonly slots: Slots,
    private readonly context: FeatureContext,
  ) {}

  /** False if the name was refused. */
  giveName(slot: Slot, text: string): boolean {
    if (slot.game) return false
    const name = parseName(text)
    if (name === null) slot.say({ kind: 'bad-name' })
    else this.greet(name, this.slots.dealFresh(slot.address.mode).game)
    return name !== null
  }

  greet(name: string, game: Game): void {
    const { players } = this.context
    const known = answersTo(players.current, name) ? players.current : players.named(name)
    const greeted = { ...game, greeted: name, ...(known && { greetedPlayer: known.id }) }
    this.slots.begin(greeted, [{ kind: 'greeting', name }, ...startOf(game)])
  }

  startOver(slot: Slot): void {
    slot.answers = []
    slot.say({ kind: 'ask-name' })
  }

  declineAnotherGame(slot: Slot): void {
    const name = slot.game?.greeted
    if (name === undefined || isInProgress(slot.game)) return
    slot.game = null
    slot.say({ kind: 'farewell', name })
  }

  /** Who was greeted, by today's name, if that is not the current player. */
  playAsOffer({ game }: Slot): string | null {
    const { current, views } = this.context.players
    const known = views.find(({ id }) => id === game?.greetedPlayer)
    if (known) return known.id === current.id ? null : known.label
    const name = game?.greeted
    return name !== undefined && name !== current.label && !answersTo(current, name) ? name : null
  }

  /** Switches to the greeted player. A game with a counted guess stays with whoever made the guess. */
  playAsGreeted(from: Slot): void {
    const name = this.playAsOffer(from)
    if (name === null) return
    const { players } = this.context
    const { mode } = from.address
    const known = players.named(name)
    if (known) players.switchTo(known.id)
    else players.add(name)

    const isTaken = isWorthKeeping(this.slots.gameIn(mode))
    const untouched = isInProgress(from.game) && from.game.turns.length === 0 ? from.game : null
    if (untouched && !(isTaken && isWorthKeeping(untouched))) {
      this.slots.abandon(untouched)
      this.slots.close(untouched)
    }
    if (isTaken) return
    const game = untouched ?? this.slots.dealFresh(mode).game
    this.greet(name, { ...game, player: players.current.id })
  }
}

/** What the next game keeps of one, so that the name is not asked again. */
export function greetingOf(game: Game | null): Pick<Game, 'greeted' | 'greetedPlayer'> {
  const { greeted, greetedPlayer } = game ?? {}
  return { ...(greeted && { greeted }), ...(greetedPlayer && { greetedPlayer }) }
}
