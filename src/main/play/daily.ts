import type { DailyDay, DailyView } from '../../shared/views/play'
import type { SourceOf } from '../../shared/vocabulary'
import {
  addDays,
  begunDaily,
  DAILY_SETUP,
  dailyNumber,
  endedDaily,
  localDate,
  nextLocalMidnight,
} from '../engine/daily'
import { countsForStreak, dailyDays, dailyStreaks } from '../engine/daily-streak'
import { deal, isInProgress, type Game, type Setup } from '../engine/game'
import type { GameRecord } from '../engine/record'
import type { FeatureContext } from '../feature'
import { hasSeenNumber } from '../storage/seen-numbers'
import { startOf } from './announcements'
import type { Slot } from './slot'
import type { Slots } from './slots'

/** Which date's Daily the current player sees. */
export class Daily {
  /** The date that the player chose or last played. It expires at midnight, unless its game is on screen and unfinished. */
  #choice: { player: string; date: string; madeOn: string; isOnScreen: boolean } | null = null

  constructor(
    private readonly slots: Slots,
    private readonly context: FeatureContext,
  ) {}

  get shown(): Setup {
    return this.#setupFor(this.#dateShown())
  }

  get #player(): string {
    return this.context.players.current.id
  }

  /** Deals the game of the date that is shown, if it has none, and notes whether it is shown with help. */
  prepare(): void {
    const date = this.#dateShown()
    const setup = this.#setupFor(date)
    if (!this.slots.peek(setup).game) {
      const game = deal({ ...setup, hidden: { secret: dailyNumber(date), lieAt: null } }, this.context)
      if (hasSeenNumber(this.context.profile, game)) game.source = { ...setup.source, seen: true }
      this.slots.showUnsaved(game, startOf(game))
    }
    const slot = this.slots.open(setup)
    this.#recordHelp(slot)
    this.#storeIfKeptPastMidnight(slot)
    if (this.#choice?.player === setup.player && this.#choice.date === date) this.#choice.isOnScreen = true
    else if (isInProgress(slot.game) && slot.game.turns.length > 0) this.#choose(date)
  }

  leave(): void {
    if (this.#choice) this.#choice.isOnScreen = false
  }

  open(date: string): void {
    const { today, firstDate, otherDates } = this.view()
    if (!otherDates.includes(date) && (date < firstDate || date > today)) return
    const setup = this.#setupFor(date)
    const { game } = this.slots.peek(setup)
    // An untouched game is dealt again, since it may be late by now.
    if (isInProgress(game) && game.turns.length === 0) this.slots.close(setup)
    this.#choose(date)
  }

  /** Keeps a Daily on screen after a move in it, even one that ends it or comes after midnight. */
  keepShown({ source }: Game): void {
    if (source.kind === 'daily') this.#choose(source.date)
  }

  view(): DailyView {
    const now = this.context.now()
    const today = localDate(now)
    const date = this.#dateShown()
    const days = this.#days()
    const due = dueAmong(days, today)
    const source = this.slots.peek(this.#setupFor(date)).game?.source
    const dailies = Object.values(this.#games())
      .flat()
      .filter(({ source }) => source.kind === 'daily')
    const lastMonth = addDays(`${today.slice(0, 8)}01`, -1).slice(0, 8)
    return {
      date,
      today,
      late:
        days.find((day) => day.date === date)?.late ??
        (source?.kind === 'daily' && endedDaily(source, now).late),
      streak: dailyStreaks(days, now).current,
      nextIn: nextLocalMidnight(now) - now,
      due,
      otherDates: [...new Set([due ?? today, today, ...unfinishedDates(days).reverse()])].filter(
        (other) => other !== date,
      ),
      days,
      playsSince: localDate(dailies.reduce((first, { startedAt }) => Math.min(first, startedAt), now)),
      firstDate: [`${lastMonth}01`, ...days.map((day) => day.date)].sort()[0] ?? today,
    }
  }

  /** The chosen date, or else today, unless yesterday's game can still keep the streak and today's is untouched. */
  #dateShown(): string {
    const today = localDate(this.context.now())
    const choice = this.#choice
    if (choice?.player === this.#player) {
      const isBeingPlayed =
        choice.isOnScreen && isInProgress(this.slots.peek(this.#setupFor(choice.date)).game)
      if (isBeingPlayed || choice.madeOn === today) return choice.date
    }

    const days = this.#days()
    return (days.every(({ date }) => date !== today) && dueAmong(days, today)) || today
  }

  /** Records whether what is possible was shown. Until the first guess, the switch can be turned off again. */
  #recordHelp(slot: Slot): void {
    const { game } = slot
    if (!isInProgress(game) || game.source.kind !== 'daily') return
    const help = this.context.players.preferences.dailyShowPossible
    const noted = { ...game, source: { ...game.source, help } }
    if (help === Boolean(game.source.help)) return
    if (game.turns.length === 0) slot.game = noted
    else if (help) this.slots.commit(slot, noted)
  }

  /** Stores a game that stayed on screen through midnight. It was begun on its date, so it can still keep the streak. */
  #storeIfKeptPastMidnight(slot: Slot): void {
    const { game } = slot
    if (!isInProgress(game) || game.source.kind !== 'daily' || game.source.late) return
    const isStored = this.context.profile.games.unfinished(game.player).some(({ id }) => id === game.id)
    if (!isStored && game.source.date < localDate(this.context.now())) this.slots.commit(slot, game)
  }

  /** The current player's games that can be Dailies. */
  #games(): { finished: readonly GameRecord[]; unfinished: readonly Game[] } {
    const { games } = this.context.profile
    return { finished: games.summary(this.#player).attempts, unfinished: games.unfinished(this.#player) }
  }

  #choose(date: string): void {
    this.#choice = { player: this.#player, date, madeOn: localDate(this.context.now()), isOnScreen: true }
  }

  #days(): ReturnType<typeof dailyDays> {
    const { finished, unfinished } = this.#games()
    return dailyDays(finished, unfinished, this.context.now())
  }

  #setupFor(date: string): Setup & { source: SourceOf<'daily'> } {
    return { player: this.#player, ...DAILY_SETUP, source: begunDaily(date, this.context.now()) }
  }
}

function dueAmong(days: readonly DailyDay[], today: string): string | null {
  return unfinishedDates(days.filter(countsForStreak)).find((date) => date === addDays(today, -1)) ?? null
}

function unfinishedDates(days: readonly DailyDay[]): string[] {
  return days.filter(({ state }) => state === 'unfinished').map(({ date }) => date)
}
