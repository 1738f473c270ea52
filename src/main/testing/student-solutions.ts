/** Searches as students write them, each in three languages, with what the exercise must say of it. Model-written. */
import type { ExerciseLanguage } from '../../shared/learn-exercise'
import type { SearchTask } from '../../shared/views/learn-code'

export interface Solution extends Record<ExerciseLanguage, string> {
  name: string
  task: SearchTask
  verdict: string
}

export const PASSES = 'Every test passes.'
const SLOW = 'In a long row, your search looked at far more cards than halving would.'

/** The textbook loop. Each part is written as Python and then as JavaScript, which is nearly Java. */
function loop({
  before = ['', ''],
  high = ['len(cards) - 1', 'cards.length - 1'],
  test = '<=',
  found = ['return mid', 'return mid;'],
  low = 'mid + 1',
  missing = '-1',
}): Record<ExerciseLanguage, string> {
  const javascript = `
    ${before[1]}
    let low = 0, high = ${high[1]};
    while (low ${test} high) {
      let mid = Math.floor((low + high) / 2);
      if (cards[mid] == target) { ${found[1]} }
      else if (cards[mid] < target) low = ${low};
      else high = mid - 1;
    }
    return ${missing};`
  const python = `
    ${before[0]}
    low, high = 0, ${high[0]}
    while low ${test} high:
        mid = (low + high) // 2
        if cards[mid] == target:
            ${found[0]}
        elif cards[mid] < target:
            low = ${low}
        else:
            high = mid - 1
    return ${missing}`
  return { python, javascript, java: inJava(javascript) }
}

function inJava(javascript: string): string {
  return javascript.replaceAll('let ', 'int ').replaceAll('Math.floor', '')
}

function recursion(from: string): Record<ExerciseLanguage, string> {
  const javascript = (left: string, right: string) => `
    if (cards.length == 0) return -1;
    let mid = Math.floor(cards.length / 2);
    if (cards[mid] == target) return mid;
    if (cards[mid] > target) return search(${left}, target);
    let found = search(${right}, target);
    return found < 0 ? -1 : ${from} + found;`
  return {
    python: `
    if not cards:
        return -1
    mid = len(cards) // 2
    if cards[mid] == target:
        return mid
    if cards[mid] > target:
        return search(cards[:mid], target)
    found = search(cards[${from}:], target)
    return -1 if found < 0 else ${from} + found`,
    javascript: javascript('cards.slice(0, mid)', `cards.slice(${from})`),
    java: inJava(
      javascript('Arrays.copyOfRange(cards, 0, mid)', `Arrays.copyOfRange(cards, ${from}, cards.length)`),
    ),
  }
}

export const SOLUTIONS: Solution[] = [
  {
    name: 'a loop that first checks for no cards',
    task: 'find',
    verdict: PASSES,
    ...loop({ before: ['if cards == []: return -1', 'if (cards.length == 0) return -1;'] }),
  },
  {
    name: 'a loop that first looks at both ends',
    task: 'find',
    verdict: PASSES,
    ...loop({
      before: [
        'if len(cards) == 0 or target < cards[0] or target > cards[-1]: return -1',
        'if (cards.length == 0 || target < cards[0] || target > cards[cards.length - 1]) return -1;',
      ],
    }),
  },
  { name: 'recursion on slices', task: 'find', verdict: PASSES, ...recursion('mid + 1') },
  {
    name: 'recursion that keeps the middle card',
    task: 'find',
    verdict: 'search([10], 15) never stopped.',
    ...recursion('mid'),
  },
  {
    name: 'a loop that keeps the middle card',
    task: 'find',
    verdict: 'search([10], 15) never stopped.',
    ...loop({ low: 'mid' }),
  },
  {
    name: 'a loop that stops one card early',
    task: 'find',
    verdict: 'search([10], 10) returned -1, but the right answer is 0.',
    ...loop({ test: '<' }),
  },
  {
    name: 'a loop that starts one past the end',
    task: 'find',
    verdict: 'search([], 5) read outside the row.',
    ...loop({ high: ['len(cards)', 'cards.length'] }),
  },
  {
    name: 'a loop that returns the card',
    task: 'find',
    verdict: 'search([10], 10) returned 10, but the right answer is 0.',
    ...loop({ found: ['return cards[mid]', 'return cards[mid];'] }),
  },
  {
    name: 'a loop that creeps up by one',
    task: 'find',
    verdict: SLOW,
    ...loop({ low: 'low + 1' }),
  },
  {
    name: 'a scan of a copy',
    task: 'find',
    verdict: SLOW,
    python: `
    for index, card in enumerate(cards[:]):
        if card == target:
            return index
    return -1`,
    javascript: `
    const copy = [...cards];
    for (let index = 0; index < copy.length; index++) if (copy[index] === target) return index;
    return -1;`,
    java: `
    int[] copy = cards.clone();
    for (int index = 0; index < copy.length; index++) if (copy[index] == target) return index;
    return -1;`,
  },
  {
    name: 'the language’s own scan',
    task: 'find',
    verdict: SLOW,
    python: `
    return cards.index(target) if target in cards else -1`,
    javascript: 'return cards.indexOf(target);',
    java: `
    List<Integer> list = new ArrayList<>();
    for (int card : cards) list.add(card);
    return list.indexOf(target);`,
  },
  {
    name: 'any match, where the first is wanted',
    task: 'first',
    verdict: 'search([10, 10, 10], 10) returned 1, but the right answer is 0.',
    ...loop({}),
  },
  {
    name: 'a walk back from any match',
    task: 'first',
    verdict: SLOW,
    ...loop({
      found: [
        'while mid > 0 and cards[mid - 1] == target: mid -= 1\n            return mid',
        'while (mid > 0 && cards[mid - 1] == target) mid--; return mid;',
      ],
    }),
  },
  {
    name: 'a loop that peeks at the card before a match',
    task: 'first',
    verdict: PASSES,
    ...loop({
      found: [
        'if mid == 0 or cards[mid - 1] != target: return mid\n            high = mid - 1',
        'if (mid == 0 || cards[mid - 1] != target) return mid; high = mid - 1;',
      ],
    }),
  },
  {
    name: 'a count of the smaller cards',
    task: 'place',
    verdict: SLOW,
    python: `
    return sum(1 for card in cards if card < target)`,
    javascript: 'return cards.filter((card) => card < target).length;',
    java: 'return (int) Arrays.stream(cards).filter(card -> card < target).count();',
  },
]
