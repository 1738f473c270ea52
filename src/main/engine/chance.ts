import { numberAt, sizeOf, type Spans } from '../../shared/spans'

/** Gives a uniformly random whole number from 0 up to, but not including, `count`. */
export type Chance = (count: number) => number

export function drawNumber(spans: Spans, chance: Chance): number {
  return numberAt(spans, chance(sizeOf(spans)))
}

export function drawItem<Item>(items: readonly Item[], chance: Chance): Item {
  const item = items[chance(items.length)]
  if (item === undefined) throw new RangeError('There is nothing to draw from')
  return item
}
