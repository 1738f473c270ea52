import type { Ending, Frame, Statement, TraceRow } from '../../../shared/views/learn-boards'

/** Binary search, by the four places where people get it wrong. */
export interface Program {
  /** The first value of `low`. */
  low: number
  /** The loop's test of `low` against `high`. */
  loop: '<=' | '<'
  /** What is added to `mid` to give the new `low`, and the new `high`. */
  goRight: number
  goLeft: number
}

export const CORRECT: Program = { low: 0, loop: '<=', goRight: 1, goLeft: -1 }

/** A pass that repeats once will repeat for ever. Seeing it a third time makes that plain. */
const SAME_PASSES_SHOWN = 3

/** Every step of a search. A loop that would never end is cut short, and its last frame says so. */
export function run(program: Program, cards: readonly number[], target: number): [Frame, ...Frame[]] {
  let frame = startOf(program, cards)
  const frames: [Frame, ...Frame[]] = [frame]
  while (!frame.ending) {
    frame = { ...frame, ...step(frame, program, cards, target) }
    frames.push(frame)
  }
  return frames
}

export function startOf(program: Program, cards: readonly number[]): Frame {
  return { statement: 'high', low: program.low, high: cards.length - 1, mid: null, trace: [], ending: null }
}

export function endingOf(program: Program, cards: readonly number[], target: number): Ending {
  return run(program, cards, target).at(-1)?.ending ?? 'endless'
}

type Change = Partial<Frame> & { statement: Statement }

function step(frame: Frame, program: Program, cards: readonly number[], target: number): Change {
  const { statement, low, high, trace } = frame
  const pass = trace.at(-1)
  if (statement === 'mid' && pass) return compare(pass, program, target)
  if (statement !== 'loop') return { statement: 'loop', ending: isStuck(frame) ? 'endless' : null }
  const goesOn = program.loop === '<' ? low < high : low <= high
  if (!goesOn) return { statement: 'missing', ending: 'missing' }

  const mid = Math.floor((low + high) / 2)
  const card = cards[mid]
  if (card === undefined) throw new RangeError(`There is no card at ${mid}`)
  return { statement: 'mid', mid, trace: [...trace, { low, high, mid, card }] }
}

function compare({ mid, card }: TraceRow, program: Program, target: number): Change {
  if (card === target) return { statement: 'found', ending: 'found' }
  if (card < target) return { statement: 'goRight', low: mid + program.goRight }
  return { statement: 'goLeft', high: mid + program.goLeft }
}

function isStuck({ low, high, trace }: Frame): boolean {
  return trace.filter((pass) => pass.low === low && pass.high === high).length >= SAME_PASSES_SHOWN
}
