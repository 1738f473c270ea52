/**
 * Weighs each guess against those that chance would have made among the possible numbers. Skill cannot tell the two
 * apart: guessing at random inside the range scores 71 to 80.
 */
import { memo } from '../../../shared/memo'
import { contains, intersect, numberAt, sizeOf, type Spans } from '../../../shared/spans'
import type { ReviewRow } from '../../../shared/views/coach'
import { advance, missesAfter, type Position } from '../../engine/position'

export interface SplitTally {
  /** The guesses at which the pupil could have done better or worse. */
  choices: number
  /** The coach's own guesses, and those among the most even third. */
  good: number
  /** Of the others: those no better than the worst possible number, and those that the replies had ruled out. */
  poor: number
  ruledOut: number
  /** The logarithm of how many times likelier the guesses are from a pupil who aims to split well than by chance. */
  evidence: number
}

/** How often a pupil who aims picks the coach's guess, one of the most even tenth or third, or any at all. */
const AIM = { best: 0.3, tenth: 0.25, third: 0.3, slip: 0.15 }
/** Where more are possible, so many evenly spaced ones stand for them all. */
const MOST_RIVALS = 40
/** A game that runs longer has shown all that it can. */
const MOST_TURNS = 20
/** Against the Liar, a number that fits every reply needs more guesses than one that has used up the lie. */
const WEIGHT_OF_FITTING_ALL = 4

/** The pupils of a class come to the same positions again and again. */
const rivalsAt = memo<string, number[]>(2000)

export function tallySplits(start: Position, games: readonly (readonly ReviewRow[])[]): SplitTally {
  const tally = { choices: 0, good: 0, poor: 0, ruledOut: 0, evidence: 0 }
  for (const turns of games) {
    let position = start
    for (const turn of turns.slice(0, MOST_TURNS)) {
      addChoice(tally, position, turn)
      position = advance(position, turn)
    }
  }
  return tally
}

function addChoice(tally: SplitTally, position: Position, { guess, best }: ReviewRow): void {
  // What a pupil who believes the replies could guess.
  const range = position.fitAll?.length ? position.fitAll : position.possible
  const own = unevennessOf(position, guess)
  const rivals = rivalsAt(JSON.stringify(position), () =>
    samplesOf(range)
      .map((rival) => unevennessOf(position, rival))
      .sort((one, other) => one - other),
  )
  const worst = rivals.at(-1) ?? 0
  const isPossible = contains(position.possible, guess)
  if (rivals[0] === worst && isPossible) return

  // Each of these is 1 on average for a guess made by chance. Ties can make the best tenth more than a tenth.
  const oddsWithin = (share: number): number => {
    const edge = rivals[Math.ceil(share * rivals.length) - 1] ?? 0
    return own <= edge ? rivals.length / rivals.filter((rival) => rival <= edge).length : 0
  }
  const ofBest = contains(best, guess) ? sizeOf(range) / Math.max(1, sizeOf(intersect(best, range))) : 0
  const [ofTenth, ofThird] = [oddsWithin(1 / 10), oddsWithin(1 / 3)]

  tally.choices++
  tally.evidence += Math.log(AIM.best * ofBest + AIM.tenth * ofTenth + AIM.third * ofThird + AIM.slip)
  if (ofBest > 1 || ofThird > 1) tally.good++
  else {
    tally.poor += Number(own >= worst)
    tally.ruledOut += Number(!isPossible)
  }
}

function samplesOf(range: Spans): number[] {
  const size = sizeOf(range)
  const count = Math.min(size, MOST_RIVALS)
  return Array.from({ length: count }, (_, index) =>
    numberAt(range, Math.round((index * (size - 1)) / Math.max(1, count - 1))),
  )
}

/** In proportion to how much the guess leaves on average. */
function unevennessOf(position: Position, guess: number): number {
  return missesAfter(position, guess).reduce(
    (sum, { left }) => sum + (sizeOf(left.possible) + WEIGHT_OF_FITTING_ALL * sizeOf(left.fitAll ?? [])) ** 2,
    0,
  )
}
