/** Sends pupils' work to the hand-in folder, and remembers what is still to be sent. */
import { basename } from 'node:path'
import * as v from 'valibot'
import type { HandlersOf } from '../../../shared/calls'
import type { FOLDER_CALLS } from '../../../shared/pupil-calls'
import type { HandInDestination, HandInProblem } from '../../../shared/views/class'
import { chosenFolder } from '../../storage/chosen-folders'
import type { CollectionSpec } from '../../storage/collection'
import { id } from '../../storage/fields'
import { inFileName } from '../../transfer'
import { tagOf } from '../hand-in/dealing'
import { hasWork, makeHandIn } from '../hand-in/format'
import { saveToFolder } from '../hand-in/save'
import { CONFIRMED } from '../store/decisions'
import type { ClassTools } from '../tools'
import type { RunProgress, Runs } from './runs'

/** The runs that this computer tried to send. No feature lists it, so that no other computer sends them too. */
export const UNSENT: CollectionSpec<{ run: string }> = {
  name: 'unsentRuns',
  schema: v.object({ run: id }),
  keyOf: ({ run }) => run,
}

export function folderHandlers({ stored }: Runs, tools: ClassTools): HandlersOf<typeof FOLDER_CALLS> {
  const chosen = chosenFolder(tools.profile, 'hand-in')
  function choose(path: string | null | undefined): void {
    if (path === undefined || path === chosen.get()) return
    chosen.set(path)
    // What went to one folder is not in the next.
    stored.put(...stored.all.map((run) => ({ ...run, handedIn: null })))
  }
  return {
    handInFolder: () => ({ path: folderOf(tools), isFixed: tools.handInFolder !== null }),
    chooseHandInFolder: async () => choose((await tools.chooseFilesToRead('folder'))[0]),
    forgetHandInFolder: () => choose(null),
  }
}

function folderOf({ handInFolder, profile }: ClassTools): string | null {
  return handInFolder ?? chosenFolder(profile, 'hand-in').get()
}

/** A later attempt must not be saved over the one that counts. */
export function fileOf({ run: { code, attempt }, handIn }: RunProgress): string {
  return `${inFileName(handIn.name)} ${code}${attempt > 1 ? ` attempt ${attempt}` : ''}`
}

export function destinationOf({ run, handIn }: RunProgress, tools: ClassTools): HandInDestination | null {
  const path = folderOf(tools)
  if (path !== null) return { kind: 'folder', name: basename(path) || path }
  // Only a set that a teacher has put in a class is surely hers, and not one that somebody pasted here.
  const isHers = (tools.store.school.sets.get(run.code)?.move?.at ?? 0) > CONFIRMED
  const reachesHer = tools.round.current?.code === run.code || (isHers && tools.store.isWanted(handIn))
  return reachesHer ? { kind: 'teacher' } : null
}

/** Whether the work as it now stands has been sent. */
export function isSent({ run, handIn }: RunProgress): boolean {
  return run.handedIn === tagOf(makeHandIn(handIn))
}

/**
 * Sends the `first` runs, the player's others, and anybody's that failed before. Gives the first problem, unless only
 * other pupils' work met it.
 */
export async function send(
  first: RunProgress[],
  runs: Runs,
  tools: ClassTools,
): Promise<HandInProblem | null> {
  const [player, unsent, path] = [tools.player(), tools.profile.collection(UNSENT), folderOf(tools)]
  const others = [...runs.own(), ...runs.where((run) => run.player !== player && !!unsent.get(run.id))]
    .filter((each) => !first.some(({ run }) => run.id === each.run.id))
    .filter((each) => hasWork(each.handIn) && destinationOf(each, tools))
  const due = [...first, ...others].filter((each) => !isSent(each))

  // They are noted first, so that neither a failure nor a kill forgets any.
  if (due.length > 0) unsent.put(...due.map(({ run }) => ({ run: run.id })))
  for (const progress of due) {
    const { run, handIn } = progress
    if (!destinationOf(progress, tools)) return 'no-folder'
    const problem =
      path === null ? null : await saveToFolder(path, fileOf(progress), `${makeHandIn(handIn)}\n`)
    // The rest would meet it too, and each might take as long.
    if (problem) return run.player === player ? problem : null
    runs.stored.put({ ...run, handedIn: tagOf(makeHandIn(handIn)) })
    unsent.remove((each) => each.run === run.id)
  }
  return null
}
