import { isDeepStrictEqual } from 'node:util'
import type { PuzzleMove } from '../../shared/puzzle-calls'
import type { PuzzleId } from '../../shared/puzzles'
import type { PuzzleRemark, PuzzleView, TodaysPuzzle } from '../../shared/views/puzzles'
import { localDate } from '../engine/daily'
import type { Profile } from '../storage/profile'
import type { World } from '../world'
import { Adviser } from './adviser'
import { makeMove, type Sitting } from './moves'
import { viewOf } from './puzzle-view'
import { FRESH_TRY, progressOf, PUZZLE_PROGRESS } from './stored'

/** Plays puzzles. Each move is on disk before its view is sent. */
export class PuzzlePlay {
  readonly #adviser: Adviser
  #last: Promise<unknown> = Promise.resolve()
  /** What was said in answer to the last move. It is not stored. */
  #remark: { player: string; puzzle: PuzzleId; said: PuzzleRemark | null } | null = null
  readonly #counts = { replies: 0, starts: 0 }

  constructor(
    private readonly profile: Profile,
    private readonly world: World,
  ) {
    this.#adviser = new Adviser(world.solver)
  }

  async today(player: string): Promise<TodaysPuzzle> {
    const date = localDate(this.world.now())
    const { level, progress } = await this.#sitting(player, date)
    return { date, level, par: await this.#adviser.needs(level), stars: progress.stars }
  }

  /** Moves wait for the solver, so each also waits for the one before. */
  move(player: string, puzzle: PuzzleId, move: PuzzleMove): Promise<void> {
    const made = this.#last.then(() => this.#make(player, puzzle, move))
    this.#last = Promise.allSettled([made])
    return made
  }

  async view(player: string, puzzle: PuzzleId): Promise<PuzzleView> {
    const remark =
      this.#remark?.player === player && this.#remark.puzzle === puzzle ? this.#remark.said : null
    return {
      ...this.#counts,
      ...(await viewOf(await this.#sitting(player, puzzle), progressOf(this.profile, player))),
      remark,
    }
  }

  dropRemark(): void {
    this.#remark = null
  }

  async #make(player: string, puzzle: PuzzleId, move: PuzzleMove): Promise<void> {
    const sitting = await this.#sitting(player, puzzle)
    const { change, remark = null } = await makeMove(sitting, move)
    const progress = { ...sitting.progress, ...change }
    if (!isDeepStrictEqual(progress, sitting.progress)) {
      const at = this.world.now()
      const begun = progress.tries > sitting.progress.tries ? { begunAt: at } : {}
      this.profile.collection(PUZZLE_PROGRESS).put({ ...progress, ...begun, at })
    }
    this.#remark = { player, puzzle, said: remark }
    if (move.kind !== 'hint') this.#counts.replies++
    if (move.kind === 'start-again' || move.kind === 'go-back') this.#counts.starts++
  }

  async #sitting(player: string, puzzle: PuzzleId): Promise<Sitting> {
    const level = await this.#adviser.levelOf(puzzle)
    const untried = { ...FRESH_TRY, player, puzzle, stars: 0, tries: 0, bestTry: 0, at: 0 }
    const progress = this.profile.collection(PUZZLE_PROGRESS).get(PUZZLE_PROGRESS.keyOf(untried)) ?? untried
    return { level, progress, adviser: this.#adviser, chance: this.world.chance }
  }
}
