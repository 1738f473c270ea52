/** What a pupil sees: only their own runs. */
import type { PageOf } from '../../../shared/route'
import type { PupilPage, RunView } from '../../../shared/views/class'
import { parseSetCode } from '../../engine/codes'
import type { ClassTools } from '../tools'
import { destinationOf } from './outbox'
import { dealOf, type RunProgress, type Runs } from './runs'

export function runViewOf(progress: RunProgress, tools: ClassTools): RunView {
  const { run, set, finished, handIn } = progress
  return {
    id: run.id,
    set: tools.store.school.viewOf(set),
    name: handIn.name,
    attempt: run.attempt,
    gamesFinished: finished.length,
    destination: destinationOf(progress, tools),
  }
}

/** Null unless the address is a pupil's, and leads somewhere. In a round every address leads to the round's set. */
export function pupilPageAt(address: PageOf<'class'>, runs: Runs, tools: ClassTools): PupilPage | null {
  const locked = tools.round.current?.code
  const allowed = runs.own(({ id, code }) =>
    locked ? code === locked : 'id' in address && id === address.id,
  )
  const asked = allowed.find(({ run }) => 'id' in address && run.id === address.id)
  const progress = asked ?? allowed[0]
  if (progress) {
    const { set, finished, index } = progress
    const run = runViewOf(progress, tools)
    const hasOnlyGames = set.lessons.length + set.chapters.length === 0
    const play = set.games > 0 ? tools.viewOfGame(dealOf(progress)) : null
    if (!play || finished.length === set.games) return { kind: 'run', run, lastGame: play }
    const showsGame = hasOnlyGames || (asked && address.kind === 'game')
    return showsGame ? { kind: 'game', run, index, play } : { kind: 'run', run, lastGame: null }
  }

  const code = locked ?? (address.kind === 'join' ? address.code : '')
  const set = parseSetCode(code)
  const { all, current } = tools.players
  // On a shared computer, the name that is there is most likely the last child's.
  const isOwnComputer = all.length === 1 && !runs.stored.all.some((run) => run.code === code)
  return (
    set && { kind: 'join', set: tools.store.school.viewOf(set), name: (isOwnComputer && current.name) || '' }
  )
}
