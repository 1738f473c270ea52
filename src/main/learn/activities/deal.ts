import { numbersIn } from '../../../shared/spans'
import type { Chance } from '../../engine/chance'

export function shuffled<Item>(items: readonly Item[], chance: Chance): Item[] {
  const left = [...items]
  return items.flatMap(() => left.splice(chance(left.length), 1))
}

/** Different numbers of two digits, in no order. */
export function dealCards(count: number, chance: Chance): number[] {
  return shuffled(numbersIn([[10, 99]]), chance).slice(0, count)
}

export interface SortedRow {
  cards: number[]
  /** A number that is no card before each card, and one after the last. */
  absent: number[]
}

export function dealRow(count: number, chance: Chance): SortedRow {
  const numbers = dealCards(2 * count + 1, chance).sort((one, other) => one - other)
  return {
    cards: numbers.filter((_, index) => index % 2 === 1),
    absent: numbers.filter((_, index) => index % 2 === 0),
  }
}
