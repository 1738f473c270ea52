import { numberAt, sizeOf, type Spans } from '../../shared/spans'

/** Gives a uniformly random whole number from 0 up to, but not including, `count`. */
export type Chance = (count: number) => number

/** A repeatable chance, from a linear congruential generator. The daily puzzles depend on it, so it never changes. */
export function seededChance(seed: number): Chance {
  let state = seed
  return (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0
    return Math.floor((state / 2 ** 32) * count)
  }
}

export function drawNumber(spans: Spans, chance: Chance): number {
  return numberAt(spans, chance(sizeOf(spans)))
}

export function drawItem<Item>(items: readonly Item[], chance: Chance): Item {
  const item = items[chance(items.length)]
  if (item === undefined) throw new RangeError('There is nothing to draw from')
  return item
}
