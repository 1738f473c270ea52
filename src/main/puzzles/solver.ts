/** Perfect play under any mix of twists, from one question: can this position be finished within this score? */
import type { Puzzle } from '../../shared/puzzles'
import type { PuzzlePosition, Shortcuts } from './twists'
import { branchesOf, costOf, guessesIn, shortcutsOf, startOf, type Branch } from './rules'

/** What is known of all the positions of one shape. The score that they need is from `least` to `most`. */
interface Known {
  least: number
  most: number
  position: PuzzlePosition
  /** For each guess that has been looked at, where it can lead. */
  moves: { cost: number; to: Known }[][]
}

function settled(score: number): Known {
  return { least: score, most: score, position: { possible: [], brokenHearts: 0, lastGuess: 0 }, moves: [] }
}

const ENDS = { found: settled(0), lost: settled(Infinity) }

export class PuzzleSolver {
  readonly #byShape = new Map<string | number, Known>()
  readonly #guesses: number[]
  readonly #shortcuts: Shortcuts
  /** A single number is guessed at once, whatever came before. */
  readonly #oneLeft: Known

  constructor(readonly puzzle: Puzzle) {
    this.#guesses = guessesIn(puzzle)
    this.#shortcuts = shortcutsOf(puzzle)
    this.#oneLeft = settled(costOf(puzzle, { guess: 1, reply: 'correct' }))
  }

  get par(): number {
    return this.needs(startOf(this.puzzle))
  }

  keepsPar(firstGuess: number): boolean {
    return this.areWithin(branchesOf(this.puzzle, startOf(this.puzzle), firstGuess), this.par)
  }

  isWithin(next: Branch['next'], score: number): boolean {
    return this.#isWithin(this.#known(next), score)
  }

  /** Whether a guess keeps to a score, whichever of its branches is taken. */
  areWithin(branches: readonly Branch[], score: number): boolean {
    return branches.every(({ cost, next }) => this.isWithin(next, score - cost))
  }

  /** The least score that a player can be sure of from here. It is found step by step, as positions can repeat. */
  needs(next: Branch['next']): number {
    const known = this.#known(next)
    while (known.least < known.most) this.#isWithin(known, known.least)
    return known.least
  }

  /** The branches that leave the highest score still to come, their own cost included. */
  worstOf(branches: readonly Branch[]): Branch[] {
    const scores = branches.map(({ cost, next }) => cost + this.needs(next))
    return branches.filter((_, index) => scores[index] === Math.max(...scores))
  }

  #isWithin(known: Known, score: number): boolean {
    if (score >= known.most) return true
    if (score < known.least) return false
    const isWithin = this.#guesses.some((guess) => {
      const move = this.#move(known, guess)
      return (
        move.every(({ cost, to }) => to !== known && cost + to.least <= score) &&
        move.every(({ cost, to }) => this.#isWithin(to, score - cost))
      )
    })
    if (isWithin) known.most = score
    else known.least = score + 1
    return isWithin
  }

  #move({ moves, position }: Known, guess: number): Known['moves'][number] {
    return (moves[guess - 1] ??= branchesOf(this.puzzle, position, guess).map(({ cost, next }) => ({
      cost,
      to: this.#known(next),
    })))
  }

  #known(position: Branch['next']): Known {
    if (typeof position === 'string') return ENDS[position]
    if (position.possible.length === 1) return this.#oneLeft
    const { shape, floor } = this.#shortcuts
    const key = shape(position, this.puzzle)
    let known = this.#byShape.get(key)
    if (!known) {
      known = { least: floor(position), most: Infinity, position, moves: [] }
      this.#byShape.set(key, known)
    }
    return known
  }
}
