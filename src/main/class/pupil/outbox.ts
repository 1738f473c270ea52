/** Sends pupils' work to the hand-in folder, and remembers what is still to be sent. */
import { basename } from 'node:path'
import * as v from 'valibot'
import type { HandInDestination, HandInFolder, HandInProblem } from '../../../shared/views/class'
import { chosenFolder, type ChosenFolder } from '../../storage/chosen-folders'
import type { Collection, CollectionSpec } from '../../storage/collection'
import { id } from '../../storage/fields'
import { tagOf } from '../hand-in/dealing'
import { hasWork } from '../hand-in/format'
import { saveToFolder } from '../hand-in/save'
import type { ClassTools } from '../tools'
import type { Run, RunProgress, Runs } from './runs'
import { fileOf, handInOf, textOf } from './work'

/** The runs that this computer tried to send. No feature lists it, so that no other computer sends them too. */
export const UNSENT: CollectionSpec<{ run: string }> = {
  name: 'unsentRuns',
  schema: v.object({ run: id }),
  keyOf: ({ run }) => run,
  combine: (ours) => ours,
}

export class Outbox {
  readonly #chosen: ChosenFolder
  readonly #unsent: Collection<{ run: string }>

  constructor(
    private readonly runs: Runs,
    private readonly reachesTeacher: (run: Run) => boolean,
    private readonly tools: ClassTools,
  ) {
    this.#chosen = chosenFolder(tools.profile, 'hand-in')
    this.#unsent = tools.profile.collection(UNSENT)
  }

  get folder(): HandInFolder {
    const fixed = this.tools.handInFolder
    return { path: fixed ?? this.#chosen.get(), isFixed: fixed !== null }
  }

  setFolder(path: string | null): void {
    if (path === this.#chosen.get()) return
    this.#chosen.set(path)
    this.runs.forgetHandingIn()
  }

  destinationOf(run: Run): HandInDestination | null {
    const { path } = this.folder
    if (path !== null) return { kind: 'folder', name: basename(path) || path }
    return this.tools.round.current?.code === run.code || this.reachesTeacher(run)
      ? { kind: 'teacher' }
      : null
  }

  /** Whether the work as it now stands has been sent. */
  isSent(progress: RunProgress): boolean {
    return progress.run.handedIn === tagOf(textOf(progress, this.tools))
  }

  /**
   * Sends a run, the player's other runs, and anybody's that failed before. A run with nothing done is left out,
   * unless `evenEmpty`. Gives the first problem, unless only other pupils' work met it.
   */
  async send(first: RunProgress, { evenEmpty }: { evenEmpty: boolean }): Promise<HandInProblem | null> {
    const hasAny = (progress: RunProgress): boolean => hasWork(handInOf(progress, this.tools))
    const { id, player } = first.run
    const others = this.runs
      .where((run) => run.id !== id && (run.player === player || this.#unsent.get(run.id) !== undefined))
      .filter((progress) => this.destinationOf(progress.run) !== null && hasAny(progress))
      .sort((one, other) => Number(other.run.player === player) - Number(one.run.player === player))
    const due = [...(evenEmpty || hasAny(first) ? [first] : []), ...others].filter(
      (each) => !this.isSent(each),
    )

    // They are noted first, so that neither a failure nor a kill forgets any.
    if (due.length > 0) this.#unsent.put(...due.map(({ run }) => ({ run: run.id })))
    for (const progress of due) {
      const problem = await this.#sendOne(progress)
      // The rest would meet it too, and each might take as long.
      if (problem) return progress.run.player === player ? problem : null
      this.#unsent.remove(({ run }) => run === progress.run.id)
    }
    return null
  }

  async #sendOne(progress: RunProgress): Promise<HandInProblem | null> {
    if (!this.destinationOf(progress.run)) return 'no-folder'
    const text = textOf(progress, this.tools)
    const { path } = this.folder
    const problem =
      path === null ? null : await saveToFolder(path, fileOf(progress.run, this.tools), `${text}\n`)
    if (!problem) this.runs.noteHandedIn(progress.run, tagOf(text))
    return problem
  }
}
