/** What a player's move does to their progress at a puzzle. */
import type { PuzzleMove } from '../../shared/puzzle-calls'
import { MOST_GUESSES, MOST_STARS, PAR_STARS, type Level } from '../../shared/puzzles'
import type { PuzzleRemark } from '../../shared/views/puzzles'
import { drawItem, type Chance } from '../engine/chance'
import { parseTypedNumber } from '../../shared/typed-number'
import type { Adviser } from './adviser'
import type { PuzzlePosition } from './chapters/chapter'
import { follow, scoreOf, type Path } from './rules'
import { FRESH_TRY, type PuzzleProgress, type Try } from './stored'

export interface Sitting {
  level: Level
  progress: PuzzleProgress
  adviser: Adviser
  chance: Chance
}

interface Moved {
  change?: Partial<PuzzleProgress>
  remark?: PuzzleRemark
}

export async function makeMove(sitting: Sitting, move: PuzzleMove): Promise<Moved> {
  const path = follow(sitting.level, sitting.progress.turns)
  const now = positionIn(path)
  switch (move.kind) {
    case 'start-again':
      return { change: FRESH_TRY }
    case 'undo':
      return goBack(sitting, path, path.taken.length - 1)
    case 'go-back':
      return goBack(sitting, path, move.to)
    case 'hint':
      return now ? hint(sitting, path, now) : {}
    case 'guess':
      return now ? guess(sitting, path, now, move.text) : {}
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

function goBack({ progress }: Sitting, path: Path, to: number): Moved {
  if (to < 0 || to >= path.taken.length) return {}
  const tries = progress.tries + (progress.isOver ? 1 : 0)
  return { change: { turns: turnsOf(path).slice(0, to), hasUndo: true, isOver: false, tries } }
}

async function hint(
  { level, progress, adviser }: Sitting,
  { taken }: Path,
  now: PuzzlePosition,
): Promise<Moved> {
  if (!progress.hasHint) return { change: { hasHint: true } }
  const needs = await adviser.needs(level, now)
  const best = (await adviser.prospects(level, now)).filter(({ score }) => score === needs)
  // One that could be right is easier to believe.
  const choices = [...best.filter(({ guess }) => now.possible.includes(guess)), ...best]
  const { guess } = drawItem(choices, () => 0)
  return { remark: { kind: 'hint', guess, keepsPar: scoreOf(taken) + needs <= (await adviser.needs(level)) } }
}

async function guess(sitting: Sitting, before: Path, now: PuzzlePosition, text: string): Promise<Moved> {
  const { level, progress, adviser, chance } = sitting
  const typed = parseTypedNumber(text, [1, level.bound])
  if (typed.kind !== 'number') return { remark: typed }

  const { replies, score } = await adviser.prospect(level, now, typed.value)
  const worst = replies.filter((each) => each.score === score)
  const turns = [...turnsOf(before), { guess: typed.value, reply: drawItem(worst, chance).reply }]
  const path = follow(level, turns)
  const tries = progress.tries + (turns.length === 1 && !progress.hasUndo ? 1 : 0)
  const stars = starsFor(path, await adviser.needs(level), progress)
  const best = stars > progress.stars ? { stars, bestTry: tries } : {}
  return { change: { turns, tries, isOver: !positionIn(path), ...best } }
}
