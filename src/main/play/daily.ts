import type { DailyDay, DailyView } from '../../shared/views/play'
import { addDays, begunDaily, DAILY_SETUP, dailyNumber, localDate, nextLocalMidnight } from '../engine/daily'
import { dailyDays, dailyStreaks } from '../engine/daily-streak'
import { deal, isInProgress, type DealTools, type Game, type Setup } from '../engine/game'
import type { Players } from '../players'
import type { GameStore } from '../storage/game-store'
import { startOf } from './announcements'
import type { Slots } from './slots'

/** Which date's Daily the current player sees. */
export class Daily {
  /** The date that the player chose or last played. The choice lapses when the date changes. */
  #choice: { player: string; date: string; madeOn: string } | null = null

  constructor(
    private readonly slots: Slots,
    private readonly games: GameStore,
    private readonly players: Players,
    private readonly tools: DealTools,
  ) {}

  get shown(): Setup {
    return this.#setupFor(this.#dateShown())
  }

  /** Deals the game of the date that is shown, if it has none. */
  prepare(): void {
    const date = this.#dateShown()
    const setup = this.#setupFor(date)
    if (this.slots.peek(setup).game) return
    const game = deal({ ...setup, hidden: { secret: dailyNumber(date), lieAt: null } }, this.tools)
    this.slots.offer(game, startOf(game))
  }

  open(date: string): void {
    const { today, firstDate, otherDates } = this.view()
    if (!otherDates.includes(date) && (date < firstDate || date > today)) return
    const setup = this.#setupFor(date)
    const { game } = this.slots.peek(setup)
    // One that was only looked at, on its day, is late by now.
    if (isInProgress(game) && game.turns.length === 0) this.slots.close(setup)
    this.#choose(date)
  }

  /** Keeps a Daily on screen after a move in it, even one that ends it or comes after midnight. */
  stayOn({ source }: Game): void {
    if (source.kind === 'daily') this.#choose(source.date)
  }

  view(): DailyView {
    const now = this.tools.now()
    const today = localDate(now)
    const date = this.#dateShown()
    const days = this.#days()
    const lastMonth = addDays(`${today.slice(0, 8)}01`, -1).slice(0, 8)
    return {
      date,
      today,
      late: days.find((day) => day.date === date)?.late ?? date < today,
      streak: dailyStreaks(days, now).current,
      nextIn: nextLocalMidnight(now) - now,
      otherDates: [...new Set([today, ...unfinishedDates(days)])].filter((other) => other !== date),
      days,
      firstDate: [`${lastMonth}01`, ...days.map((day) => day.date)].sort()[0] ?? today,
    }
  }

  /** Today, unless yesterday's game can still keep the streak and today's is untouched. */
  #dateShown(): string {
    const today = localDate(this.tools.now())
    const choice = this.#choice
    if (choice?.player === this.players.current.id && choice.madeOn === today) return choice.date

    const days = this.#days()
    const yesterday = addDays(today, -1)
    const isWaiting = unfinishedDates(days.filter(({ late }) => !late)).includes(yesterday)
    return isWaiting && days.every(({ date }) => date !== today) ? yesterday : today
  }

  #choose(date: string): void {
    this.#choice = { player: this.players.current.id, date, madeOn: localDate(this.tools.now()) }
  }

  #days(): ReturnType<typeof dailyDays> {
    const { id } = this.players.current
    return dailyDays(this.games.summary(id).attempts, this.games.unfinished(id), this.tools.now())
  }

  #setupFor(date: string): Setup {
    return { player: this.players.current.id, ...DAILY_SETUP, source: begunDaily(date, this.tools.now()) }
  }
}

function unfinishedDates(days: readonly DailyDay[]): string[] {
  return days.filter(({ state }) => state === 'unfinished').map(({ date }) => date)
}
