/** The interpreter: runs a program a line at a time, and records each step for playback. */
import { blocksOf, textOf, type Block, type Program, type Statement } from '../../../shared/learn-program'
import type { Ending, Frame } from '../../../shared/views/learn-code'
import { EXPRESSIONS, type Name, type Scope } from './expressions'

export type Crash = { kind: 'unset'; name: Name } | { kind: 'outside'; index: number } | { kind: 'no-result' }

export interface SearchRun {
  frames: [Frame, ...Frame[]]
  last: Frame
  crash: Crash | null
}

interface Instruction {
  statement: Statement
  /** A line's first word is its keyword, or the name that it sets. */
  word: 'while' | 'if' | 'elif' | 'else' | 'return' | Name
  value: (scope: Scope) => number | boolean
  body: Instruction[]
}

/** A pass that repeats once will repeat for ever. Seeing it a third time makes that plain. */
const SAME_PASSES_SHOWN = 3
/** A loop that makes this many more passes than there are cards is taken to be endless. */
const EXTRA_PASSES = 5

export const NOT_BEGUN: Frame = {
  statement: null,
  low: null,
  high: null,
  mid: null,
  trace: [],
  ending: null,
  result: null,
}

export type Search = (cards: readonly number[], target: number) => SearchRun

/** The program must have every gap filled. */
export function compile({ lines, fills }: Program): Search {
  function instructionOf({ statement, body }: Block): Instruction {
    const text = textOf({ statement, fills })
    const [, word, expression = ''] = /^(\w+)(?: =)? ?(.*?):?$/.exec(text) ?? []
    const value = word === 'else' ? () => true : EXPRESSIONS[expression]
    if (!value) throw new SyntaxError(`The line “${text}” cannot be run`)
    return { statement, word: word as Instruction['word'], value, body: body.map(instructionOf) }
  }
  const instructions = blocksOf(lines).map(instructionOf)
  return (cards, target) => execute(instructions, cards, target)
}

export function run(program: Program, cards: readonly number[], target: number): SearchRun {
  return compile(program)(cards, target)
}

function execute(program: Instruction[], cards: readonly number[], target: number): SearchRun {
  const values: Record<Name, number | null> = { low: null, high: null, mid: null, answer: null }
  const earlier: Frame[] = []
  let last = NOT_BEGUN
  let crash: Crash | null = null

  function fail(cause: Crash): number {
    crash ??= cause
    return NaN
  }
  const scope: Scope = {
    get: (name) => values[name] ?? fail({ kind: 'unset', name }),
    card: (index) => cards[index] ?? fail({ kind: 'outside', index }),
    length: cards.length,
    target,
  }

  function show(
    statement: Statement | null,
    ending: Ending | null = null,
    result: number | null = null,
  ): void {
    const { low, high, mid } = values
    // A run is shown from the moment that both ends are marked.
    if (last.low !== null && last.high !== null) earlier.push(last)
    const isLook = statement === 'mid' && !ending && low !== null && high !== null && mid !== null
    const trace = isLook ? [...last.trace, { low, high, mid, card: cards[mid] ?? null }] : last.trace
    last = { statement, low, high, mid, trace, ending, result }
  }

  function isEndless(): boolean {
    const passes = earlier.filter(({ statement }) => statement === 'loop')
    const same = passes.filter(({ low, high }) => low === values.low && high === values.high)
    return same.length >= SAME_PASSES_SHOWN || passes.length > cards.length + EXTRA_PASSES
  }

  function loop({ statement, value, body }: Instruction): void {
    while (!last.ending) {
      const goesOn = value(scope)
      show(statement, goesOn && isEndless() ? 'endless' : null)
      if (!goesOn) return
      runBlock(body)
    }
  }

  function runBlock(block: Instruction[]): void {
    let hasBranched = false
    for (const instruction of block) {
      const { statement, word, body } = instruction
      if (last.ending) return
      if (hasBranched && (word === 'elif' || word === 'else')) continue
      const value = Number(instruction.value(scope))
      if (crash) return show(statement, 'crashed')
      if (word === 'return') return show(statement, endingOf(value, cards, target), value)
      if (word === 'while') loop(instruction)
      else if (word === 'if' || word === 'elif' || word === 'else') {
        hasBranched = value === 1
        if (hasBranched) runBlock(body)
      } else {
        values[word] = value
        show(statement)
      }
    }
  }

  runBlock(program)
  if (!last.ending) {
    fail({ kind: 'no-result' })
    show(null, 'crashed')
  }
  const [first = last, ...rest] = [...earlier, last]
  return { frames: [first, ...rest], last, crash }
}

function endingOf(result: number, cards: readonly number[], target: number): Ending {
  return result === -1 ? 'missing' : result === cards.indexOf(target) ? 'found' : 'returned'
}
