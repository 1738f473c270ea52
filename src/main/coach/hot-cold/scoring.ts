import { BAND_DISTANCES, type Measure } from '../../../shared/vocabulary'

/** How a measure adds up over the groups into which a guess sorts the numbers. */
export interface Scoring {
  /** The score of a guess before any group is counted. */
  base: (size: number) => number
  add: (score: number, groupScore: number) => number
  /** No group of this size scores less: at best 1 number is found at once, 8 on the next guess, then 64. */
  floor: (size: number) => number
}

const BRANCHES = BAND_DISTANCES.length

export const SCORINGS: Record<Measure, Scoring> = {
  average: {
    base: (size) => size,
    add: (score, groupScore) => score + groupScore,
    floor(size) {
      let total = 0
      for (let left = size, found = 1; left > 0; left -= found, found *= BRANCHES) total += left
      return total
    },
  },
  'worst-case': {
    base: () => 1,
    add: (score, groupScore) => Math.max(score, 1 + groupScore),
    floor(size) {
      let guesses = 0
      for (let left = size, found = 1; left > 0; left -= found, found *= BRANCHES) guesses++
      return guesses
    },
  },
}
