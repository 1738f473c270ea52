/** The rules of Find it first and Bomb. A match is its set-up and its moves, and all else is derived. */
import { extentOf, type Spans } from '../../shared/spans'
import { POINTS_TO_WIN, type MatchSetup, type Seat } from '../../shared/together-calls'
import type { Turn } from '../../shared/vocabulary'
import { drawNumber, type Chance } from '../engine/chance'
import { positionAfter } from '../engine/position'
import { replyTo } from '../engine/rules'

export interface MatchRound {
  /** One for each seat, or null until a person has hidden it. In Bomb they are all the same. */
  secrets: (number | null)[]
  /** In the order in which they were made. */
  guesses: number[]
}

export interface Match {
  setup: MatchSetup
  rounds: MatchRound[]
}

export interface SeatTurn extends Turn {
  seat: number
}

export const STRATEGIES: Record<
  Exclude<Seat['guesser'], 'person'>,
  (possible: Spans, chance: Chance) => number
> = {
  counts: (possible) => extentOf(possible)[0],
  random: drawNumber,
  halves(possible) {
    const [least, greatest] = extentOf(possible)
    return Math.floor((least + greatest) / 2)
  },
}

/** The seats, each with the bound that it plays to in this game. */
export function seatsOf({ game, seats, bombBound }: MatchSetup): Seat[] {
  return game === 'bomb' ? seats.map((seat) => ({ ...seat, bound: bombBound })) : seats
}

/** Each seat's number is hidden by the seat before it. */
export function hiderOf({ seats }: MatchSetup, seat: number): number {
  return (seat + seats.length - 1) % seats.length
}

export function withNewRound({ setup, rounds }: Match, chance: Chance): Match {
  const bomb = setup.game === 'bomb' ? drawNumber([[1, setup.bombBound]], chance) : null
  const secrets = setup.seats.map(({ bound }, seat) => {
    const isLeftToPerson = setup.peopleHide && setup.seats[hiderOf(setup, seat)]?.guesser === 'person'
    return bomb ?? (isLeftToPerson ? null : drawNumber([[1, bound]], chance))
  })
  return { setup, rounds: [...rounds, { secrets, guesses: [] }] }
}

export function withSecret({ setup, rounds }: Match, seat: number, secret: number): Match {
  const secrets = rounds.at(-1)?.secrets.with(seat, secret) ?? []
  return { setup, rounds: rounds.with(-1, { secrets, guesses: [] }) }
}

export function withGuess({ setup, rounds }: Match, guess: number): Match {
  const { secrets = [], guesses = [] } = rounds.at(-1) ?? {}
  return { setup, rounds: rounds.with(-1, { secrets, guesses: [...guesses, guess] }) }
}

/** The first turn moves on by one seat each round. Both count from 0. */
export function seatAt({ seats }: MatchSetup, round: number, turn: number): number {
  return (round + turn) % seats.length
}

/** The turns of each round, with their replies. */
export function turnsOf({ setup, rounds }: Match): SeatTurn[][] {
  return rounds.map(({ secrets, guesses }, round) =>
    guesses.map((guess, turn) => {
      const seat = seatAt(setup, round, turn)
      return { seat, guess, reply: replyTo('high-low', guess, secrets[seat] ?? 0) }
    }),
  )
}

export function possibleAfter(bound: number, turns: readonly Turn[]): Spans {
  return positionAfter('high-low', bound, turns).possible
}

/** The seats that guessed the number in a round. */
export function hitsIn(turns: readonly SeatTurn[]): number[] {
  return turns.filter(({ reply }) => reply === 'correct').map(({ seat }) => seat)
}

/** A bomb ends the round at once. A find ends it when all seats have had as many turns. */
export function isRoundOver({ game, seats }: MatchSetup, turns: readonly SeatTurn[]): boolean {
  return hitsIn(turns).length > 0 && (game === 'bomb' || turns.length % seats.length === 0)
}

export function pointsOf({ game, seats }: MatchSetup, rounds: readonly SeatTurn[][]): number[] {
  const decided = rounds.map(hitsIn).filter((hits) => hits.length > 0)
  return seats.map((_, seat) => decided.filter((hits) => hits.includes(seat) === (game === 'find')).length)
}

/** The seat that has enough points and leads alone, if one does. */
export function winnerOf(points: readonly number[]): number | null {
  const most = Math.max(...points)
  const leader = points.indexOf(most)
  return most >= POINTS_TO_WIN && leader === points.lastIndexOf(most) ? leader : null
}
