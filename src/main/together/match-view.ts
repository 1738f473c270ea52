import { sizeOf } from '../../shared/spans'
import type { MatchPhase, MatchView, SeatView } from '../../shared/views/together'
import {
  hiderOf,
  hitsIn,
  isRoundOver,
  pointsOf,
  possibleAfter,
  seatAt,
  seatsOf,
  turnsOf,
  winnerOf,
  type Match,
  type SeatTurn,
} from './match'

/** The only way a match reaches the window. Its numbers wait until their round is over. */
export function matchView(match: Match, id: string): MatchView {
  const { setup } = match
  const rounds = turnsOf(match)
  const turns = rounds.at(-1) ?? []
  const secrets = match.rounds.at(-1)?.secrets ?? []
  const isOver = isRoundOver(setup, turns)
  const points = pointsOf(setup, rounds)

  const seats = seatsOf(setup).map((seat, index): SeatView => {
    const known = turns.filter((turn) => setup.game === 'bomb' || turn.seat === index)
    return {
      ...seat,
      index,
      points: points[index] ?? 0,
      turns: known,
      possible: possibleAfter(seat.bound, known),
      hasHit: hitsIn(turns).includes(index),
      secret: isOver ? (secrets[index] ?? null) : null,
    }
  })

  function seatOf(index: number): SeatView {
    const seat = seats[index]
    if (!seat) throw new RangeError(`The match has no seat ${index}`)
    return seat
  }

  function phase(): MatchPhase {
    const unhidden = secrets.indexOf(null)
    if (unhidden >= 0)
      return { kind: 'hiding', seat: seatOf(unhidden), hider: seatOf(hiderOf(setup, unhidden)) }
    if (!isOver) return { kind: 'guessing', seat: seatOf(seatAt(setup, rounds.length - 1, turns.length)) }
    const winner = winnerOf(points)
    if (winner === null) return { kind: 'round-over' }
    return { kind: 'match-over', winner: seatOf(winner), longest: longestOf(rounds, seats) }
  }

  const latest = turns.at(-1)
  return {
    step: [id, rounds.length, secrets.indexOf(null), turns.length].join(' '),
    game: setup.game,
    round: rounds.length,
    seats,
    latest: latest ? seatOf(latest.seat) : null,
    phase: phase(),
  }
}

/** The longest round shows most of the strategies, and least of luck. */
function longestOf(rounds: SeatTurn[][], seats: SeatView[]): { round: number; left: number[][] } {
  const longest = rounds.reduce((best, turns) => (turns.length >= best.length ? turns : best))
  const left = seats.map(({ index, bound }) => {
    const own = longest.filter(({ seat }) => seat === index)
    return [bound, ...own.map((_, turn) => sizeOf(possibleAfter(bound, own.slice(0, turn + 1))))]
  })
  return { round: rounds.indexOf(longest) + 1, left }
}
