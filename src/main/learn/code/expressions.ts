/** How to evaluate each expression that a program can hold. */
export type Name = 'low' | 'high' | 'mid' | 'answer'

export interface Scope {
  get: (name: Name) => number
  card: (index: number) => number
  length: number
  target: number
}

const half = (number: number): number => Math.floor(number / 2)

export const EXPRESSIONS: Record<string, (scope: Scope) => number | boolean> = {
  '-1': () => -1,
  '0': () => 0,
  '1': () => 1,
  low: ({ get }) => get('low'),
  high: ({ get }) => get('high'),
  mid: ({ get }) => get('mid'),
  answer: ({ get }) => get('answer'),
  'low + 1': ({ get }) => get('low') + 1,
  'high - 1': ({ get }) => get('high') - 1,
  'mid + 1': ({ get }) => get('mid') + 1,
  'mid - 1': ({ get }) => get('mid') - 1,
  'len(cards)': ({ length }) => length,
  'len(cards) - 1': ({ length }) => length - 1,
  'cards[len(cards) - 1]': ({ card, length }) => card(length - 1),
  'cards[mid]': ({ card, get }) => card(get('mid')),
  'low + high // 2': ({ get }) => get('low') + half(get('high')),
  '(high - low) // 2': ({ get }) => half(get('high') - get('low')),
  '(low + high) // 2': ({ get }) => half(get('low') + get('high')),
  '(low + high + 1) // 2': ({ get }) => half(get('low') + get('high') + 1),
  'low < high': ({ get }) => get('low') < get('high'),
  'low <= high': ({ get }) => get('low') <= get('high'),
  'low != high': ({ get }) => get('low') !== get('high'),
  'mid < target': ({ get, target }) => get('mid') < target,
  'cards[mid] == target': ({ card, get, target }) => card(get('mid')) === target,
  'cards[mid] < target': ({ card, get, target }) => card(get('mid')) < target,
  'cards[mid] <= target': ({ card, get, target }) => card(get('mid')) <= target,
  'cards[mid] > target': ({ card, get, target }) => card(get('mid')) > target,
}
