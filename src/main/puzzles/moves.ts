/** What a player's move does to their progress at a puzzle. */
import type { PuzzleMove } from '../../shared/puzzle-calls'
import { MOST_GUESSES, MOST_STARS, PAR_STARS, type Puzzle } from '../../shared/puzzles'
import type { PuzzleRemark } from '../../shared/views/puzzles'
import { drawItem, type Chance } from '../engine/chance'
import { parseTypedNumber } from '../../shared/typed-number'
import type { Adviser } from './adviser'
import type { PuzzlePosition } from './twists'
import { bestGuess } from './hints'
import { follow, scoreOf, type Path } from './rules'
import { FRESH_TRY, type PuzzleProgress, type Try } from './stored'

export interface PuzzleState {
  puzzle: Puzzle
  progress: PuzzleProgress
  adviser: Adviser
  chance: Chance
}

interface Moved {
  change?: Partial<PuzzleProgress>
  remark?: PuzzleRemark
}

export async function makeMove(state: PuzzleState, move: PuzzleMove): Promise<Moved> {
  const path = follow(state.puzzle, state.progress.turns)
  const now = positionIn(path)
  switch (move.kind) {
    case 'start-again':
      return startAgain(state.progress)
    case 'undo':
      return goBack(state, path, path.taken.length - 1)
    case 'go-back':
      return goBack(state, path, move.to)
    case 'hint':
      return now ? hint(state, path, now) : {}
    case 'guess':
      return now ? guess(state, path, now, move.text) : {}
  }
}

/** Null once the try is over. */
export function positionIn({ taken, now }: Path): PuzzlePosition | null {
  return typeof now === 'string' || taken.length >= MOST_GUESSES ? null : now
}

export function starsFor({ taken, now }: Path, par: number, { hasHint, hasUndo }: Try): number {
  if (now !== 'found') return 0
  if (scoreOf(taken) > par) return 1
  return hasHint || hasUndo ? PAR_STARS : MOST_STARS
}

function turnsOf({ taken }: Path): Try['turns'] {
  return taken.map(({ guess, reply }) => ({ guess, reply }))
}

/** A try counts from its first guess. One that only took hints counts too, or they could be had for nothing. */
function startAgain({ turns, hasHint, hasUndo, tries }: PuzzleProgress): Moved {
  return { change: { ...FRESH_TRY, tries: tries + (hasHint && !hasUndo && turns.length === 0 ? 1 : 0) } }
}

function goBack({ progress }: PuzzleState, path: Path, to: number): Moved {
  if (to < 0 || to >= path.taken.length) return {}
  const tries = progress.tries + (progress.isOver ? 1 : 0)
  return { change: { turns: turnsOf(path).slice(0, to), hasUndo: true, isOver: false, tries } }
}

async function hint(
  { puzzle, progress, adviser }: PuzzleState,
  { taken }: Path,
  now: PuzzlePosition,
): Promise<Moved> {
  if (!progress.hasHint) return { change: { hasHint: true } }
  const needs = await adviser.needs(puzzle, now)
  const guess = await bestGuess(puzzle, now, adviser)
  return {
    remark: { kind: 'hint', guess, keepsPar: scoreOf(taken) + needs <= (await adviser.needs(puzzle)) },
  }
}

async function guess(state: PuzzleState, before: Path, now: PuzzlePosition, text: string): Promise<Moved> {
  const { puzzle, progress, adviser, chance } = state
  const typed = parseTypedNumber(text, [1, puzzle.bound])
  if (typed.kind !== 'number') return { remark: typed }

  const { replies, score } = await adviser.prospect(puzzle, now, typed.value)
  const worst = replies.filter((each) => each.score === score)
  const turns = [...turnsOf(before), { guess: typed.value, reply: drawItem(worst, chance).reply }]
  const path = follow(puzzle, turns)
  const tries = progress.tries + (turns.length === 1 && !progress.hasUndo ? 1 : 0)
  const stars = starsFor(path, await adviser.needs(puzzle), progress)
  const best = stars > progress.stars ? { stars, bestTry: tries } : {}
  return { change: { turns, tries, isOver: !positionIn(path), ...best } }
}
