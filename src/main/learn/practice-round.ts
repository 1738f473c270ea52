/** Which positions a round of practice deals. */
import { sizeOf } from '../../shared/spans'
import type { Turn } from '../../shared/vocabulary'
import { reviewOf } from '../coach/game-questions'
import { drawItem, drawNumber, type Chance } from '../engine/chance'
import { positionOf } from '../engine/game'
import { gameOf, type GameRecord } from '../engine/record'
import { highLow, search } from './parts/games'
import { isGoodEnough } from './parts/puzzle'
import type { Tools } from './scene'
import { puzzleKey, type Attempt, type Puzzle } from './stored'

export interface Dealt {
  puzzle: Puzzle
  from: 'missed' | 'own' | 'made-up'
}

const ROUND = 10
/** Only recent games are looked at: they show how the player guesses now. */
const RECENT_GAMES = 30
const MOST_FROM_A_GAME = 2
/** A puzzle with more replies than this is hard to read, and one with fewer numbers has no choice in it. */
const [MOST_TURNS, FEWEST_NUMBERS] = [12, 3]
const MADE_UP_BOUNDS = [20, 50, 100, 100, 200]

export function dueAmong(attempts: readonly Attempt[], today: string): Attempt[] {
  return attempts.filter(({ missedOn }) => missedOn !== null && missedOn !== today)
}

/** First what was missed on another day, then the player's costliest guesses, then made-up positions. */
export async function dealRound(
  history: { attempts: readonly Attempt[]; records: readonly GameRecord[]; today: string },
  tools: Tools,
): Promise<Dealt[]> {
  const round: Dealt[] = dueAmong(history.attempts, history.today).map((puzzle) => ({
    puzzle,
    from: 'missed',
  }))
  const seen = new Set(history.attempts.map(puzzleKey))
  const isNew = (puzzle: Puzzle): boolean => !seen.has(puzzleKey(puzzle))
  function add(puzzle: Puzzle, from: Dealt['from']): void {
    seen.add(puzzleKey(puzzle))
    round.push({ puzzle, from })
  }

  for (const puzzle of await costliest(history.records, isNew, tools)) if (isNew(puzzle)) add(puzzle, 'own')
  while (round.length < ROUND) add(makeUp(tools.chance, isNew), 'made-up')
  return round.slice(0, ROUND)
}

async function costliest(
  records: readonly GameRecord[],
  isNew: (puzzle: Puzzle) => boolean,
  { coach }: Tools,
): Promise<Puzzle[]> {
  const flawed = records.filter(({ marks }) => !marks || /[LCW]/.test(marks.grades)).slice(-RECENT_GAMES)
  const byCost = (one: { cost: number }, other: { cost: number }): number => other.cost - one.cost
  const mistakes = await Promise.all(
    flawed.reverse().map(async (record) => {
      const { mode, bound, chooser, turns } = record
      const rows = (await reviewOf(coach, gameOf(record)))?.rows ?? []
      return rows
        .slice(0, MOST_TURNS)
        .map((row, index) => ({ ...row, puzzle: { mode, bound, chooser, turns: turns.slice(0, index) } }))
        .filter(
          ({ grade, before, puzzle }) => !isGoodEnough(grade) && before >= FEWEST_NUMBERS && isNew(puzzle),
        )
        .sort(byCost)
        .slice(0, MOST_FROM_A_GAME)
    }),
  )
  return mistakes
    .flat()
    .sort(byCost)
    .map(({ puzzle }) => puzzle)
}

/** The start of a game by someone who guesses at random. After many tries a repeat will do. */
function makeUp(chance: Chance, isNew: (puzzle: Puzzle) => boolean, tries = 50): Puzzle {
  const bound = drawItem(MADE_UP_BOUNDS, chance)
  const start = highLow(bound)
  const secret = drawNumber(start.possible, chance)
  const played = search(start, secret, (possible) => drawNumber(possible, chance), 1 + chance(3))
  const turns: Turn[] = played.filter(({ reply }) => reply !== 'correct')
  const puzzle: Puzzle = { mode: 'hilo', bound, chooser: 'fair', turns }
  const isFit = turns.length > 0 && sizeOf(positionOf(puzzle).possible) > 2 * FEWEST_NUMBERS && isNew(puzzle)
  return isFit || tries === 0 ? puzzle : makeUp(chance, isNew, tries - 1)
}
