/** Every search that a learner can be shown or can build. Its lines are written here as Python. */

/** Stands in a line's text for the part that is to be chosen. */
export const GAP = '▢'

/** The lines that a search can be made of. */
const TEMPLATES = {
  noAnswer: 'answer = -1',
  low: `low = ${GAP}`,
  high: `high = ${GAP}`,
  loop: `while ${GAP}:`,
  mid: `mid = ${GAP}`,
  ifFound: 'if cards[mid] == target:',
  found: `return ${GAP}`,
  noteAnswer: 'answer = mid',
  onMatch: GAP,
  ifSmall: `elif ${GAP}:`,
  goRight: `low = ${GAP}`,
  else: 'else:',
  goLeft: `high = ${GAP}`,
  missing: `return ${GAP}`,
}

export type Statement = keyof typeof TEMPLATES
export const STATEMENTS = Object.keys(TEMPLATES) as Statement[]

/** What each gap offers: what works, among the mistakes that people make. */
export const OPTIONS = {
  low: ['0', '1'],
  high: ['len(cards)', 'len(cards) - 1', 'cards[len(cards) - 1]'],
  loop: ['low < high', 'low <= high', 'low != high'],
  mid: ['low', 'low + high // 2', '(high - low) // 2', '(low + high) // 2', '(low + high + 1) // 2'],
  found: ['cards[mid]', 'mid'],
  onMatch: ['return mid', 'low = mid + 1', 'high = mid - 1', 'high = mid'],
  ifSmall: ['mid < target', 'cards[mid] > target', 'cards[mid] < target', 'cards[mid] <= target'],
  goRight: ['mid', 'mid + 1', 'low + 1'],
  goLeft: ['mid - 1', 'high - 1', 'mid'],
  missing: ['0', '-1', 'low', 'high', 'answer'],
} as const

export type Gap = keyof typeof OPTIONS
export type Fills = { [Each in Gap]?: (typeof OPTIONS)[Each][number] }

export interface PlacedLine {
  statement: Statement
  /** From 0, directly inside the function. */
  depth: number
}

export interface Program {
  lines: readonly PlacedLine[]
  fills: Fills
}

/** One line by itself, with what its gap holds. */
export interface CodeLine {
  statement: Statement
  fills: Fills
}

function linesOf(depths: Partial<Record<Statement, number>>): PlacedLine[] {
  return Object.entries(depths).map(([statement, depth]) => ({ statement: statement as Statement, depth }))
}

const OPENING = { low: 0, high: 0, loop: 0, mid: 1, ifFound: 1 }
const CLOSING = { ifSmall: 1, goRight: 2, else: 1, goLeft: 2, missing: 0 }

/** The lines of a search that can go on after a match. */
export const LINES_WITH_ANSWER = linesOf({ noAnswer: 0, ...OPENING, noteAnswer: 2, onMatch: 2, ...CLOSING })

export const CORRECT: Program = {
  lines: linesOf({ ...OPENING, found: 2, ...CLOSING }),
  fills: {
    low: '0',
    high: 'len(cards) - 1',
    loop: 'low <= high',
    mid: '(low + high) // 2',
    found: 'mid',
    ifSmall: 'cards[mid] < target',
    goRight: 'mid + 1',
    goLeft: 'mid - 1',
    missing: '-1',
  },
}

export function withFills({ lines, fills }: Program, changes: Fills): Program {
  return { lines, fills: { ...fills, ...changes } }
}

export function isGap(statement: Statement): statement is Gap {
  return statement in OPTIONS
}

export function gapsOf({ lines }: Program): Gap[] {
  return lines.map(({ statement }) => statement).filter(isGap)
}

/** `answer` is on offer only where a line sets it. */
export function optionsOf({ lines }: Program, gap: Gap): string[] {
  const hasAnswer = lines.some(({ statement }) => statement === 'noAnswer')
  return OPTIONS[gap].filter((option) => hasAnswer || option !== 'answer')
}

export function textOf({ statement, fills }: CodeLine): string {
  return TEMPLATES[statement].replace(GAP, (isGap(statement) && fills[statement]) || GAP)
}

export function opensBlock(statement: Statement): boolean {
  return TEMPLATES[statement].endsWith(':')
}

export interface Block {
  statement: Statement
  body: Block[]
}

/** The lines as a tree, by their indentation. */
export function blocksOf(lines: readonly PlacedLine[]): Block[] {
  const top: Block[] = []
  const bodies = [top]
  for (const { statement, depth } of lines) {
    const body: Block[] = []
    bodies[depth]?.push({ statement, body })
    bodies[depth + 1] = body
  }
  return top
}
