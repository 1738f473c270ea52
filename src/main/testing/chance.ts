import type { Chance } from '../engine/chance'

/** A repeatable stand-in for `randomInt`. */
export function seededChance(seed: number): Chance {
  let state = seed
  return (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0
    return Math.floor((state / 2 ** 32) * count)
  }
}

export function upTo(last: number, first = 1): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index)
}
