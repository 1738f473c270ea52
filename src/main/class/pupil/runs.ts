/** A run is one player's go at a set. Its games are among the player's own. */
import * as v from 'valibot'
import { makeSetCode, parseSetCode, type CodedSet } from '../../engine/codes'
import type { Deal, Game } from '../../engine/game'
import { parseName } from '../../engine/name'
import type { GameRecord } from '../../engine/record'
import { lessonProgress } from '../../learn'
import { chapterStars } from '../../puzzles'
import type { Collection, CollectionSpec } from '../../storage/collection'
import { count, id, time } from '../../storage/fields'
import { hiddenIn, tagOf } from '../hand-in/dealing'
import { MINUTE_MS, type HandIn } from '../hand-in/format'
import type { ClassTools } from '../tools'

const runSchema = v.object({
  id,
  player: id,
  code: v.string(),
  attempt: count,
  startedAt: time,
  /** The tag of the hand-in that last reached the hand-in folder. */
  handedIn: v.optional(v.nullable(count), null),
})
type Run = v.InferOutput<typeof runSchema>

export const RUNS: CollectionSpec<Run> = { name: 'setRuns', schema: runSchema, keyOf: (run) => run.id }

export interface RunProgress {
  run: Run
  set: CodedSet
  finished: GameRecord[]
  /** The game in progress, or else the last that was finished. */
  index: number
  /** The work as it now stands. */
  handIn: HandIn
}

export class Runs {
  /** In the order that they were begun. */
  readonly stored: Collection<Run>

  constructor(private readonly tools: ClassTools) {
    this.stored = tools.profile.collection(RUNS)
  }

  /** The latest first. */
  where(isWanted: (run: Run) => boolean): RunProgress[] {
    const runs = this.stored.all.filter(isWanted).reverse()
    return runs.flatMap((run) => this.#progressOf(run) ?? [])
  }

  /** Those of the player who is playing now. */
  own(isWanted: (run: Run) => boolean = () => true): RunProgress[] {
    return this.where((run) => run.player === this.tools.player() && isWanted(run))
  }

  find(id: string): RunProgress | undefined {
    return this.own((run) => run.id === id)[0]
  }

  /** Gives the new run's ID. */
  begin(set: CodedSet): string {
    const [id, player, code] = [this.tools.newId(), this.tools.player(), makeSetCode(set)]
    const attempt = this.stored.all.filter((run) => run.player === player && run.code === code).length + 1
    const run = { id, player, code, attempt, startedAt: this.tools.now(), handedIn: null }
    if (set.games > 0) this.tools.startGame(dealOf({ run, set, index: 0 }))
    this.stored.put(run)
    return id
  }

  /** Null once the player has erased its games. They have seen its numbers, so it cannot go on. */
  #progressOf(run: Run): RunProgress | null {
    const { games } = this.tools.profile
    const indexOf = ({ source }: Pick<Game, 'source'>): number | null =>
      source.kind === 'set' && source.run === run.id ? source.index : null
    const records = games.summary(run.player).attempts.filter((record) => indexOf(record) !== null)
    records.sort((one, other) => one.endedAt - other.endedAt)
    const finished: GameRecord[] = []
    const next = (): GameRecord | undefined => records.find((record) => indexOf(record) === finished.length)
    for (let record = next(); record; record = next()) finished.push(record)

    const isPlaying = games.unfinished(run.player).some((game) => indexOf(game) === finished.length)
    const index = isPlaying ? finished.length : finished.length - 1
    const set = parseSetCode(run.code)
    if (!set || (index < 0 && set.games > 0)) return null
    return { run, set, finished, index, handIn: this.#handInOf(run, set, finished) }
  }

  /** A lesson or a puzzle counts whenever it was done. */
  #handInOf(run: Run, set: CodedSet, finished: GameRecord[]): HandIn {
    const { players, profile } = this.tools
    const player = players.views.find(({ id }) => id === run.player)
    const started = Math.floor(run.startedAt / MINUTE_MS)
    return {
      set,
      // A label such as “Sam (2)” can be longer than a name may be.
      name: parseName(player?.label ?? '') ?? player?.name ?? run.player,
      playerTag: tagOf(run.player),
      runTag: tagOf(run.id),
      attempt: run.attempt,
      started,
      games: finished.map(({ turns, firstHint, endedAt }) => {
        return { turns, firstHint, minutes: Math.max(0, Math.floor(endedAt / MINUTE_MS) - started) }
      }),
      lessons: set.lessons.map((lesson) => lessonProgress(profile, run.player, lesson)),
      chapters: set.chapters.map((chapter) => chapterStars(profile, run.player, chapter)),
    }
  }
}

export function dealOf({ run, set, index }: Pick<RunProgress, 'run' | 'set' | 'index'>): Deal {
  const { mode, bound, chooser, help } = set
  const source = { kind: 'set', code: run.code, run: run.id, index, help } as const
  return { player: run.player, mode, bound, chooser, source, hidden: hiddenIn(set, tagOf(run.id), index) }
}
