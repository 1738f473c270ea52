/** What a guess can lead to, under any mix of twists. */
import type { Clue, Level, Puzzle, PuzzleTurn } from '../../shared/puzzles'
import { numbersIn } from '../../shared/spans'
import type { PuzzleStep } from '../../shared/views/puzzles'
import { TWISTS, type PuzzlePosition, type Shortcuts, type Twist } from './twists'

/** One thing that a guess can lead to. */
export interface Branch extends PuzzleStep {
  next: PuzzlePosition | 'found' | 'lost'
}

export function puzzleAt({ chapter, number }: Level): Puzzle {
  const level = TWISTS[chapter].levels[number - 1]
  if (!level) throw new RangeError(`${chapter} has no level ${number}`)
  return { twists: [chapter], ...level }
}

export function guessesIn({ bound }: Puzzle): number[] {
  return numbersIn([[1, bound]])
}

export function startOf(puzzle: Puzzle): PuzzlePosition {
  return { possible: puzzle.among ?? guessesIn(puzzle), brokenHearts: 0, lastGuess: 0 }
}

/** A part of the rules, from the twist that has it. */
function partOf<Part extends keyof Twist>({ twists }: Puzzle, part: Part): Twist[Part] | undefined {
  const twist = twists.find((each) => TWISTS[each][part])
  return twist && TWISTS[twist][part]
}

function highOrLow(guess: number, secret: number): Clue {
  return guess > secret ? 'high' : 'low'
}

export function branchesOf(puzzle: Puzzle, position: PuzzlePosition, guess: number): Branch[] {
  const replyTo = partOf(puzzle, 'reply') ?? highOrLow
  const { possible, brokenHearts, lastGuess } = position
  const groups: { reply: Clue; fitting: number[] }[] = []
  for (const secret of possible) {
    const reply = secret === guess ? 'correct' : replyTo(guess, secret, lastGuess)
    const group = groups.find((each) => each.reply === reply)
    if (group) group.fitting.push(secret)
    else groups.push({ reply, fitting: [secret] })
  }
  return groups.map(({ reply, fitting }) => {
    const turn = { guess, reply }
    const next =
      reply === 'correct' ? 'found' : after(puzzle, turn, { possible: fitting, brokenHearts, lastGuess })
    return { guess, reply, fitting, next, cost: costOf(puzzle, turn) }
  })
}

/** Each twist in turn says what follows a wrong guess. */
function after(puzzle: Puzzle, turn: PuzzleTurn, fitting: PuzzlePosition): PuzzlePosition | 'lost' {
  let position = fitting
  for (const twist of puzzle.twists) {
    const next = TWISTS[twist].after?.(turn, position, puzzle)
    if (next === null) return 'lost'
    position = next ?? position
  }
  return position
}

export function costOf(puzzle: Puzzle, turn: PuzzleTurn): number {
  return partOf(puzzle, 'cost')?.(turn, puzzle) ?? 1
}

export function hasPreview(puzzle: Puzzle, position: PuzzlePosition): boolean {
  return partOf(puzzle, 'previews')?.(position) ?? false
}

export function shortcutsOf(puzzle: Puzzle): Shortcuts {
  return {
    shape: ({ possible, brokenHearts, lastGuess }) =>
      String.fromCharCode(brokenHearts, lastGuess, ...possible),
    floor: () => 0,
    ...(puzzle.twists.length === 1 && partOf(puzzle, 'alone')),
  }
}

/** A try so far. */
export interface Path {
  /** The branch that each turn took. */
  taken: Branch[]
  now: Branch['next']
}

/** Stops at a turn that cannot have happened, as in a backup that was edited. */
export function follow(puzzle: Puzzle, turns: readonly PuzzleTurn[]): Path {
  const taken: Branch[] = []
  let now: Path['now'] = startOf(puzzle)
  for (const { guess, reply } of turns) {
    if (typeof now === 'string' || guess > puzzle.bound) break
    const branch: Branch | undefined = branchesOf(puzzle, now, guess).find((each) => each.reply === reply)
    if (!branch) break
    taken.push(branch)
    now = branch.next
  }
  return { taken, now }
}

export function scoreOf(taken: readonly Branch[]): number {
  return taken.reduce((score, { cost }) => score + cost, 0)
}
