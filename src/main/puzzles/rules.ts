/** What a guess can lead to, in any chapter. */
import type { ChapterId, Clue, Level, PuzzleTurn, Rung } from '../../shared/puzzles'
import { numbersIn } from '../../shared/spans'
import { bands } from './chapters/bands'
import type { Chapter, PuzzlePosition } from './chapters/chapter'
import { coins } from './chapters/coins'
import { gaps } from './chapters/gaps'
import { hearts } from './chapters/hearts'
import { late } from './chapters/late'
import { runaway } from './chapters/runaway'
import { warmer } from './chapters/warmer'

export const CHAPTER_RULES: Record<ChapterId, Chapter> = { gaps, hearts, coins, bands, warmer, late, runaway }

/** One thing that a guess can lead to. */
export interface Branch extends PuzzleTurn {
  cost: number
  /** The numbers of which the reply is true. */
  fitting: readonly number[]
  next: PuzzlePosition | 'found' | 'lost'
}

export function levelAt({ chapter, number }: Rung): Level {
  const level = CHAPTER_RULES[chapter].levels[number - 1]
  if (!level) throw new RangeError(`${chapter} has no level ${number}`)
  return { chapter, ...level }
}

export function guessesIn({ bound }: Level): number[] {
  return numbersIn([[1, bound]])
}

export function startOf(level: Level): PuzzlePosition {
  return { possible: level.among ?? guessesIn(level), memory: 0 }
}

export function branchesOf(level: Level, { possible, memory }: PuzzlePosition, guess: number): Branch[] {
  const { reply: replyTo, after } = CHAPTER_RULES[level.chapter]
  const groups: { reply: Clue; fitting: number[] }[] = []
  for (const secret of possible) {
    const reply = secret === guess ? 'correct' : replyTo(guess, secret, memory)
    const group = groups.find((each) => each.reply === reply)
    if (group) group.fitting.push(secret)
    else groups.push({ reply, fitting: [secret] })
  }
  return groups.map(({ reply, fitting }) => {
    const turn = { guess, reply }
    const left = { possible: fitting, memory }
    const next = reply === 'correct' ? 'found' : after ? (after(turn, left, level) ?? 'lost') : left
    return { guess, reply, fitting, next, cost: costOf(level, turn) }
  })
}

export function costOf(level: Level, turn: PuzzleTurn): number {
  return CHAPTER_RULES[level.chapter].cost?.(turn, level) ?? 1
}

/** A try so far. */
export interface Path {
  /** The branch that each turn took. */
  taken: Branch[]
  now: Branch['next']
}

/** Stops at a turn that cannot have happened, as in a backup that was edited. */
export function follow(level: Level, turns: readonly PuzzleTurn[]): Path {
  const taken: Branch[] = []
  let now: Path['now'] = startOf(level)
  for (const { guess, reply } of turns) {
    if (typeof now === 'string' || guess > level.bound) break
    const branch: Branch | undefined = branchesOf(level, now, guess).find((each) => each.reply === reply)
    if (!branch) break
    taken.push(branch)
    now = branch.next
  }
  return { taken, now }
}

export function scoreOf(taken: readonly Branch[]): number {
  return taken.reduce((score, { cost }) => score + cost, 0)
}
