import { levelOf, type Puzzle, type PuzzleId } from '../../shared/puzzles'
import { parsePuzzleCode } from '../engine/codes'
import { isCalendarDate } from '../engine/daily'
import type { AskSolver, Prospect } from './questions'
import { puzzleAt, startOf } from './rules'
import type { PuzzlePosition } from './twists'

/** Enough for many tries. Beyond it, the answers are forgotten and asked for again. */
const ANSWERS_KEPT = 1000

/** Asks the solver's thread, and keeps its latest answers: the thread stops while a player thinks. */
export class Adviser {
  readonly #answers = new Map<string, Promise<unknown>>()

  constructor(private readonly solver: AskSolver) {}

  /** The puzzle of a level, a code or a date. */
  async puzzleOf(id: PuzzleId): Promise<Puzzle> {
    const level = levelOf(id)
    if (level) return puzzleAt(level)
    return isCalendarDate(id)
      ? this.#ask('dailyPuzzle', id)
      : (parsePuzzleCode(id) ?? Promise.reject(new RangeError(`${id} is no puzzle`)))
  }

  prospects(puzzle: Puzzle, position: PuzzlePosition): Promise<Prospect[]> {
    return this.#ask('prospects', puzzle, position)
  }

  async prospect(puzzle: Puzzle, position: PuzzlePosition, guess: number): Promise<Prospect> {
    const prospect = (await this.prospects(puzzle, position))[guess - 1]
    if (!prospect) throw new RangeError(`${guess} cannot be guessed`)
    return prospect
  }

  /** The least score that is sure from a position. From the start, that is par. */
  async needs(puzzle: Puzzle, position = startOf(puzzle)): Promise<number> {
    return Math.min(...(await this.prospects(puzzle, position)).map(({ score }) => score))
  }

  readonly #ask: AskSolver = (name, ...args) => {
    const key = JSON.stringify(args)
    const answer = this.#answers.get(key) ?? this.solver(name, ...args)
    if (this.#answers.size >= ANSWERS_KEPT) this.#answers.clear()
    this.#answers.set(key, answer)
    answer.catch(() => this.#answers.delete(key))
    return answer as ReturnType<typeof this.solver<typeof name>>
  }
}
