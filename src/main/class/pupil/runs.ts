/** A run is one player's go at a set. Its games are among the player's own. */
import * as v from 'valibot'
import type { PlayView } from '../../../shared/views/play'
import { makeSetCode, parseSetCode, type CodedSet } from '../../engine/codes'
import type { Deal, Game } from '../../engine/game'
import type { GameRecord } from '../../engine/record'
import type { Collection, CollectionSpec } from '../../storage/collection'
import { count, id, time } from '../../storage/fields'
import type { GameStore } from '../../storage/game-store'
import { hiddenIn, tagOf } from '../hand-in/dealing'

const runSchema = v.object({
  id,
  player: id,
  code: v.string(),
  attempt: count,
  startedAt: time,
  /** The tag of the hand-in that last reached the hand-in folder. */
  handedIn: v.optional(v.nullable(count), null),
})
export type Run = v.InferOutput<typeof runSchema>

export const RUNS: CollectionSpec<Run> = {
  name: 'setRuns',
  schema: runSchema,
  keyOf: (run) => run.id,
  combine: (ours) => ours,
}

export interface RunTools {
  now: () => number
  newId: () => string
  startGame: (deal: Deal) => void
  viewOfGame: (deal: Deal) => PlayView
}

export interface RunProgress {
  run: Run
  set: CodedSet
  finished: GameRecord[]
  /** The game in progress, or else the last that was finished. */
  index: number
}

export class Runs {
  constructor(
    private readonly stored: Collection<Run>,
    private readonly games: GameStore,
    private readonly tools: RunTools,
  ) {}

  /** In the order that they were begun. */
  get all(): readonly Run[] {
    return this.stored.all
  }

  /** The latest first. */
  where(isWanted: (run: Run) => boolean): RunProgress[] {
    const runs = this.stored.all.filter(isWanted).reverse()
    return runs.flatMap((run) => this.#progressOf(run) ?? [])
  }

  begin(player: string, set: CodedSet): Run {
    const code = makeSetCode(set)
    const earlier = this.stored.all.filter((run) => run.player === player && run.code === code)
    const run = {
      id: this.tools.newId(),
      player,
      code,
      attempt: earlier.length + 1,
      startedAt: this.tools.now(),
      handedIn: null,
    }
    if (set.games > 0) this.tools.startGame(dealOf(run, set, 0))
    this.stored.put(run)
    return run
  }

  next({ run, set, finished, index }: RunProgress): void {
    if (finished.length > index && finished.length < set.games)
      this.tools.startGame(dealOf(run, set, finished.length))
  }

  noteHandedIn(run: Run, tag: number): void {
    this.stored.put({ ...run, handedIn: tag })
  }

  /** What went to one folder is not in the next. */
  forgetHandingIn(): void {
    this.stored.put(...this.stored.all.map((run) => ({ ...run, handedIn: null })))
  }

  viewOf({ run, set, index }: RunProgress): PlayView {
    return this.tools.viewOfGame(dealOf(run, set, index))
  }

  /** Null once the player has erased its games. They have seen its numbers, so it cannot go on. */
  #progressOf(run: Run): RunProgress | null {
    const set = parseSetCode(run.code)
    const indexOf = ({ source }: Pick<Game, 'source'>): number | null =>
      source.kind === 'set' && source.run === run.id ? source.index : null

    const records = this.games.summary(run.player).attempts.filter((record) => indexOf(record) !== null)
    const finished: GameRecord[] = []
    for (;;) {
      const atIndex = records.filter((record) => indexOf(record) === finished.length)
      const [first] = atIndex.sort((one, other) => one.endedAt - other.endedAt)
      if (!first) break
      finished.push(first)
    }
    const isPlaying = this.games.unfinished(run.player).some((game) => indexOf(game) === finished.length)
    const index = isPlaying ? finished.length : finished.length - 1
    return set && (index >= 0 || set.games === 0) ? { run, set, finished, index } : null
  }
}

function dealOf({ id, player, code }: Run, set: CodedSet, index: number): Deal {
  const { mode, bound, chooser, help } = set
  const source = { kind: 'set', code, run: id, index, help } as const
  return { player, mode, bound, chooser, source, hidden: hiddenIn(set, tagOf(id), index) }
}
