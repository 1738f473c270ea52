import { MODE_FACTS } from '../../shared/modes'
import type { Announcement } from '../../shared/views/play'
import type { Mode } from '../../shared/vocabulary'
import { chooserOf, isPlayable } from '../engine/choosers'
import { countingOf, firstAttempts } from '../engine/counting'
import { deal, giveUp, isInProgress, slotKeyOf, type Game } from '../engine/game'
import { gameOf, recordOf, type GameRecord } from '../engine/record'
import { policyOf } from '../engine/sources'
import type { FeatureContext } from '../feature'
import type { GameStore } from '../storage/game-store'
import { answersSoFar, startOf } from './announcements'
import { Slot, type SlotAddress } from './slot'

/** Every player's slots. A game is stored before it is put in one, so no reply shows before it is on disk. */
export class Slots {
  #open = new Map<string, Slot>()

  constructor(
    private readonly games: GameStore,
    private readonly context: FeatureContext,
    private readonly onRecorded: () => void,
  ) {}

  /** The current player's slot for ordinary games of a mode. */
  addressOf(mode: Mode): SlotAddress {
    return { player: this.context.players.current.id, mode, source: { kind: 'ordinary' } }
  }

  gameIn(mode: Mode): Game | null {
    return this.peek(this.addressOf(mode)).game
  }

  /** Deals the game that the player's settings ask for. If the chooser cannot play that bound, Fair does. */
  dealFresh(mode: Mode): { game: Game; opening: Announcement[] } {
    const { preferences } = this.context.players
    const { bounds, boundSetting, chooserSetting } = MODE_FACTS[mode]
    const bound = boundSetting ? preferences[boundSetting] : bounds[1]
    const wanted = chooserSetting ? preferences[chooserSetting] : 'fair'
    const chooser = isPlayable({ mode, bound, chooser: wanted }) ? wanted : 'fair'

    const game = deal({ ...this.addressOf(mode), bound, chooser }, this.context)
    const opening = startOf(game)
    const { maxBound } = chooserOf({ chooser: wanted })
    if (chooser !== wanted) opening.push({ kind: 'chooser-unavailable', chooser: wanted, maxBound })
    return { game, opening }
  }

  /** Reads a slot, for a view. */
  peek(address: SlotAddress): Slot {
    return this.#open.get(slotKeyOf(address)) ?? this.#fromStore(address)
  }

  /** Reads a slot and caches it, for a move. */
  open(address: SlotAddress): Slot {
    const slot = this.peek(address)
    this.#open.set(slotKeyOf(address), slot)
    return slot
  }

  /** The slot that shows one of a player's games, if any does. */
  ofGame(player: string, id: string): Slot | null {
    const shown = [...this.#open.values()].flatMap(({ game }) => game ?? [])
    const game = [...shown, ...this.games.unfinished(player)].find((each) => each.id === id)
    const slot = game?.player === player ? this.open(game) : null
    return slot?.game?.id === id ? slot : null
  }

  /** Shows a game without saving it. Its first move does that. */
  showUnsaved(game: Game, opening: Announcement[]): void {
    const slot = new Slot(game, game, [opening])
    slot.isUntouched = true
    this.#open.set(slotKeyOf(game), slot)
  }

  /** Puts a game in its slot, giving up the one in progress there. */
  begin(game: Game, opening = startOf(game)): void {
    const slot = this.open(game)
    const before = isInProgress(slot.game) ? slot.game : null
    const isLoss = before !== null && before.turns.length > 0
    if (before) this.abandon(before)
    this.commit(slot, game)
    slot.say(...opening, ...(isLoss ? [{ kind: 'abandoned' } as const] : []))
  }

  /** Ends a game without showing its number, so one with no guess leaves no trace. */
  abandon(game: Game, time = this.context.now()): void {
    const record = game.turns.length > 0 && recordOf(giveUp(game, this.context.chance), time)
    if (record) this.#finish({ ...record, dropped: true })
    else this.games.discard(game.id)
  }

  commit(slot: Slot, game: Game): void {
    const record = recordOf(game, this.context.now())
    slot.isPersonalBest = record !== null && this.#beatsFewest(record)
    if (record) this.#finish(record)
    else if (isInProgress(game) && policyOf(game).isStored) this.games.save(game)
    else this.games.discard(game.id)
    slot.game = game
    slot.hint = null
    slot.isUntouched = false
  }

  close(address: SlotAddress): void {
    this.#open.delete(slotKeyOf(address))
  }

  /** Drops a player's slots, so that they are filled again from what is stored. */
  closeAll(player: string): void {
    for (const key of this.#open.keys()) if (key.startsWith(player)) this.#open.delete(key)
  }

  #finish(record: GameRecord): void {
    this.games.history(record.player).add(record)
    this.onRecorded()
  }

  #beatsFewest(record: GameRecord): boolean {
    const { section, unaided } = countingOf(record)
    if (!unaided || record.outcome !== 'won') return false
    return record.turns.length < (this.games.summary(record.player).fewest[`${section} ${record.bound}`] ?? 0)
  }

  #fromStore(address: SlotAddress): Slot {
    const key = slotKeyOf(address)
    const [unfinished] = this.games
      .unfinished(address.player)
      .filter((game) => slotKeyOf(game) === key)
      .sort(byGuessedThenNewest)
    const game = this.#finishedAttempt(unfinished ?? address) ?? unfinished
    if (game) return new Slot(address, game, answersSoFar(game, this.games))
    const kind = MODE_FACTS[address.mode].isConversation ? 'ask-name' : 'no-game'
    return new Slot(address, null, [[{ kind }]])
  }

  /** The finished game of a slot that allows one attempt, such as a date's Daily. */
  #finishedAttempt(address: SlotAddress): Game | null {
    const { slot, attempt } = policyOf(address)
    if (slot === null || attempt === null) return null
    const attempts = this.games
      .summary(address.player)
      .attempts.filter((each) => policyOf(each).attempt === attempt)
    const [first] = firstAttempts(attempts).values()
    return first ? gameOf(first) : null
  }
}

/** Sorts games with a guess first, then the newest. A file that is read late can bring a second game to a slot. */
function byGuessedThenNewest(one: Game, other: Game): number {
  return Math.sign(other.turns.length) - Math.sign(one.turns.length) || other.startedAt - one.startedAt
}
