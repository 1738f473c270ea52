import { BAND_DISTANCES } from '../../../shared/vocabulary'

/** How far a guess sees. Beyond this distance every reply is icy. */
export const REACH = Math.max(...BAND_DISTANCES.map(({ nearest }) => nearest)) - 1

/** How many numbers a guess sees, with itself. */
export const SIGHT = 2 * REACH + 1

const BAND_AT = Array.from({ length: REACH + 2 }, (_, distance) =>
  BAND_DISTANCES.findIndex(({ farthest }) => distance <= farthest),
)

/** The numbers that give each reply but `correct`, the nearest first. */
export function groupsAround(guess: number, numbers: number[]): number[][] {
  const groups = BAND_DISTANCES.map((): number[] => [])
  for (const number of numbers) {
    if (number !== guess) groups[BAND_AT[Math.min(Math.abs(number - guess), REACH + 1)] ?? 0]?.push(number)
  }
  return groups
}
