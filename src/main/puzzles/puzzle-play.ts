import { isDeepStrictEqual } from 'node:util'
import type { PuzzleMove } from '../../shared/puzzle-calls'
import {
  difficultyOf,
  LEVELS,
  levelOf,
  MOST_STARS,
  PAR_STARS,
  type Difficulty,
  type PuzzleId,
} from '../../shared/puzzles'
import type { PuzzleRemark, PuzzleView, TodaysPuzzle } from '../../shared/views/puzzles'
import { makePuzzleCode } from '../engine/codes'
import { addDays, begunDaily, endedDaily, isCalendarDate, localDate } from '../engine/daily'
import { dailyStreaks } from '../engine/daily-streak'
import type { Profile } from '../storage/profile'
import type { World } from '../world'
import { Adviser } from './adviser'
import { dailyChapter } from './daily-puzzle'
import {
  afterMove,
  ENDLESS,
  endlessViewOf,
  firstDeal,
  inHand,
  isFinished,
  nextDeal,
  type EndlessProgress,
} from './endless'
import { makeMove, type PuzzleState } from './moves'
import { viewOf } from './puzzle-view'
import {
  progressOf,
  PUZZLE_PROGRESS,
  reopened,
  starsAt,
  untried,
  wasOnTime,
  type PuzzleProgress,
} from './stored'

interface State extends PuzzleState {
  /** Only in Endless, where it is also the progress. */
  held: EndlessProgress | undefined
}

/** Plays puzzles. Each move is on disk before its view is sent. */
export class PuzzlePlay {
  readonly #adviser: Adviser
  #queue: Promise<unknown> = Promise.resolve()
  /** What was said in answer to the last move. It is not stored. */
  #remark: { player: string; id: PuzzleId; said: PuzzleRemark | null } | null = null
  readonly #counts = { replies: 0, starts: 0 }
  /** The codes of the Endless puzzles that come next, made while the player reads a result. */
  readonly #upcoming = new Map<Difficulty, Promise<string>>()

  constructor(
    private readonly profile: Profile,
    private readonly world: World,
  ) {
    this.#adviser = new Adviser(world.solver)
  }

  today(player: string): TodaysPuzzle {
    const now = this.world.now()
    const date = localDate(now)
    // Made now, so that it opens at once. A failure is reported when it is opened.
    this.#prepared(date).catch(() => {})
    const played = progressOf(this.profile, player).filter((each) => isCalendarDate(each.puzzle))
    const won = played
      .filter(wasOnTime)
      .map((each) => each.puzzle)
      .sort()
    const lastMonth = addDays(`${date.slice(0, 8)}01`, -1).slice(0, 8)
    return {
      date,
      chapter: dailyChapter(date),
      streak: dailyStreaks(
        won.map((date) => ({ date, state: 'won', late: false, utcOffset: null })),
        now,
      ).current,
      firstDate: played.reduce((first, { puzzle }) => (puzzle < first ? puzzle : first), `${lastMonth}01`),
    }
  }

  open(player: string, id: PuzzleId): void {
    const progress = this.#progressAt(player, id)
    const next = reopened(progress)
    if (!isDeepStrictEqual(next, progress)) this.profile.collection(PUZZLE_PROGRESS).put(next)
  }

  /** Deals an Endless puzzle, unless the one in hand has still to be finished. */
  deal(player: string, difficulty: Difficulty): Promise<void> {
    return this.#inTurn(async () => {
      const last = inHand(this.profile, player, difficulty)
      if (last && !isFinished(last)) return
      const code = await this.#upcomingAt(difficulty).finally(() => this.#upcoming.delete(difficulty))
      this.profile
        .collection(ENDLESS)
        .put(last ? nextDeal(last, code, this.world.now()) : firstDeal(player, difficulty, code))
      this.dropRemark()
      this.#counts.replies++
      if (last) this.#counts.starts++
    })
  }

  move(player: string, id: PuzzleId, move: PuzzleMove): Promise<void> {
    return this.#inTurn(async () => {
      const state = await this.#stateOf(player, id)
      const { change = {}, remark = null } = await makeMove(state, move)
      const before = this.#leastStars(player)
      if (!isDeepStrictEqual({ ...state.progress, ...change }, state.progress)) this.#save(state, change)
      const least = this.#leastStars(player)
      const endsLadder = least > before && (before === 0 || least === MOST_STARS)
      this.#remark = {
        player,
        id,
        said: endsLadder ? { kind: 'ladder-finished', isPerfect: least === MOST_STARS } : remark,
      }
      if (move.kind !== 'hint') this.#counts.replies++
      if (move.kind === 'start-again' || move.kind === 'go-back') this.#counts.starts++
    })
  }

  async view(player: string, id: PuzzleId): Promise<PuzzleView> {
    const remark = this.#remark?.player === player && this.#remark.id === id ? this.#remark.said : null
    const state = await this.#stateOf(player, id)
    const all = progressOf(this.profile, player)
    const view = { ...this.#counts, ...(await viewOf(state, all)) }
    const { held } = state
    const difficulty = difficultyOf(id)
    if (!held || !difficulty) return { ...view, remark, endless: null }
    // A failure is reported when the puzzle is asked for.
    if (isFinished(held)) this.#upcomingAt(difficulty).catch(() => {})
    return { ...view, remark, endless: endlessViewOf(this.profile, difficulty, held) }
  }

  dropRemark(): void {
    this.#remark = null
  }

  /** Changes wait for the solver, so each also waits for the one before. */
  #inTurn(change: () => Promise<void>): Promise<void> {
    const made = this.#queue.then(change)
    this.#queue = Promise.allSettled([made])
    return made
  }

  /** Settles once the solver has weighed a puzzle's first guesses. */
  async #prepared(id: PuzzleId): Promise<PuzzleId> {
    await this.#adviser.needs(await this.#adviser.puzzleOf(id))
    return id
  }

  #upcomingAt(difficulty: Difficulty): Promise<string> {
    const code =
      this.#upcoming.get(difficulty) ??
      this.world
        .solver('endlessPuzzle', difficulty, this.world.chance(2 ** 32))
        .then((puzzle) => this.#prepared(makePuzzleCode(puzzle)))
    this.#upcoming.set(difficulty, code)
    return code
  }

  #save({ progress, held }: State, change: Partial<PuzzleProgress>): void {
    const at = this.world.now()
    if (held) return this.profile.collection(ENDLESS).put(afterMove(held, change, at))

    const after = { ...progress, ...change, at }
    const id = after.puzzle
    const isNewSolution = after.stars > progress.stars && after.stars >= PAR_STARS
    if (after.tries > progress.tries) after.begunAt = at
    if (isNewSolution && !levelOf(id)) after.solution = after.turns
    if (isCalendarDate(id))
      after.isOnTime =
        wasOnTime(progress) || (isNewSolution && !endedDaily(begunDaily(id, after.begunAt ?? at), at).late)
    this.profile.collection(PUZZLE_PROGRESS).put(after)
  }

  /** The fewest stars at any level of the ladder. */
  #leastStars(player: string): number {
    const all = progressOf(this.profile, player)
    return Math.min(...LEVELS.map((level) => starsAt(all, level)))
  }

  #progressAt(player: string, id: PuzzleId): PuzzleProgress {
    const fresh = untried(player, id)
    return this.profile.collection(PUZZLE_PROGRESS).get(PUZZLE_PROGRESS.keyOf(fresh)) ?? fresh
  }

  async #stateOf(player: string, id: PuzzleId): Promise<State> {
    const difficulty = difficultyOf(id)
    const held = difficulty && inHand(this.profile, player, difficulty)
    const puzzle = await this.#adviser.puzzleOf(held?.code ?? id)
    const progress = held ?? this.#progressAt(player, id)
    return { puzzle, progress, held, adviser: this.#adviser, chance: this.world.chance }
  }
}
