import {
  CODE_LANGUAGES,
  type CodeLanguage,
  type Listing,
  type Statement,
} from '../../../shared/views/learn-boards'
import type { Program } from './program'

type Lines = [text: string, statement?: Statement][]

/** The parts of the text that a mistake can change. */
interface Parts {
  first: string
  test: string
  right: string
  left: string
}

const LINES: Record<CodeLanguage, (parts: Parts) => Lines> = {
  pseudocode: ({ first, test, right, left }) => [
    ['FUNCTION search(cards, target)'],
    [`  low ← ${first}`, 'low'],
    ['  high ← LENGTH(cards) - 1', 'high'],
    [`  WHILE ${test}`, 'loop'],
    ['    mid ← (low + high) DIV 2', 'mid'],
    ['    IF cards[mid] = target THEN'],
    ['      RETURN mid', 'found'],
    ['    ELSE IF cards[mid] < target THEN'],
    [`      low ← ${right}`, 'goRight'],
    ['    ELSE'],
    [`      high ← ${left}`, 'goLeft'],
    ['  RETURN -1', 'missing'],
  ],
  python: ({ first, test, right, left }) => [
    ['def search(cards, target):'],
    [`    low = ${first}`, 'low'],
    ['    high = len(cards) - 1', 'high'],
    [`    while ${test}:`, 'loop'],
    ['        mid = (low + high) // 2', 'mid'],
    ['        if cards[mid] == target:'],
    ['            return mid', 'found'],
    ['        elif cards[mid] < target:'],
    [`            low = ${right}`, 'goRight'],
    ['        else:'],
    [`            high = ${left}`, 'goLeft'],
    ['    return -1', 'missing'],
  ],
  javascript: ({ first, test, right, left }) => [
    ['function search(cards, target) {'],
    [`  let low = ${first};`, 'low'],
    ['  let high = cards.length - 1;', 'high'],
    [`  while (${test}) {`, 'loop'],
    ['    const mid = Math.floor((low + high) / 2);', 'mid'],
    ['    if (cards[mid] === target)'],
    ['      return mid;', 'found'],
    ['    else if (cards[mid] < target)'],
    [`      low = ${right};`, 'goRight'],
    ['    else'],
    [`      high = ${left};`, 'goLeft'],
    ['  }'],
    ['  return -1;', 'missing'],
    ['}'],
  ],
}

export function listingsOf(program: Program): Record<CodeLanguage, Listing> {
  const parts = {
    first: String(program.low),
    test: `low ${program.loop} high`,
    right: midPlus(program.goRight),
    left: midPlus(program.goLeft),
  }
  return inEachLanguage((language) =>
    LINES[language](parts).map(([text, statement = null]) => ({ text, statement })),
  )
}

/** One line of a program, as the label of an answer. */
export function lineLabel(program: Program, statement: Statement): { code: Record<CodeLanguage, string> } {
  const listings = listingsOf(program)
  const textIn = (language: CodeLanguage): string =>
    listings[language].find((line) => line.statement === statement)?.text ?? ''
  return { code: inEachLanguage((language) => textIn(language).replace(/^ +| \{$/g, '')) }
}

function midPlus(offset: number): string {
  return offset === 0 ? 'mid' : `mid ${offset < 0 ? '-' : '+'} ${Math.abs(offset)}`
}

function inEachLanguage<Value>(make: (language: CodeLanguage) => Value): Record<CodeLanguage, Value> {
  return Object.fromEntries(CODE_LANGUAGES.map((each) => [each, make(each)])) as Record<CodeLanguage, Value>
}
