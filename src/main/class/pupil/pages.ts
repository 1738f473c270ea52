/** What a pupil sees: only their own runs. */
import type { PageOf } from '../../../shared/route'
import type { PupilPage, RunView, SetView } from '../../../shared/views/class'
import { parseSetCode, type CodedSet } from '../../engine/codes'
import type { ClassTools } from '../tools'
import type { RunProgress, Runs } from './runs'
import { nameOf } from './work'

export class PupilPages {
  constructor(
    private readonly runs: Runs,
    private readonly viewOfSet: (set: CodedSet) => SetView,
    private readonly tools: ClassTools,
  ) {}

  /** The latest first. */
  get own(): RunProgress[] {
    const { id } = this.tools.players.current
    return this.runs.where(({ player }) => player === id)
  }

  find(id: string): RunProgress | undefined {
    const own = this.tools.players.current.id
    return this.runs.where((run) => run.id === id && run.player === own)[0]
  }

  viewOf({ run, set, finished }: RunProgress): RunView {
    return {
      id: run.id,
      set: this.viewOfSet(set),
      name: nameOf(run, this.tools),
      attempt: run.attempt,
      gamesFinished: finished.length,
    }
  }

  /** Null unless the address is a pupil's, and leads somewhere. */
  pageAt(address: PageOf<'class'>): PupilPage | null {
    if (address.kind === 'join') return this.#joinPage(address.code)
    const progress = (address.kind === 'run' || address.kind === 'game') && this.find(address.id)
    if (!progress) return null

    const { set, finished, index } = progress
    const run = this.viewOf(progress)
    const isOver = finished.length === set.games
    const hasOnlyGames = set.lessons.length + set.chapters.length === 0
    if (!isOver && (hasOnlyGames || address.kind === 'game'))
      return { kind: 'game', run, index, play: this.runs.viewOf(progress) }
    return { kind: 'run', run, lastGame: isOver && set.games > 0 ? this.runs.viewOf(progress) : null }
  }

  #joinPage(code: string): PupilPage | null {
    const set = parseSetCode(code)
    const { all, current } = this.tools.players
    const begunBy = this.runs.where((run) => run.code === code).map(({ run }) => nameOf(run, this.tools))
    return (
      set && {
        kind: 'join',
        set: this.viewOfSet(set),
        // On a shared computer, the name that is there is most likely the last child's.
        name: all.length === 1 && begunBy.length === 0 ? (current.name ?? '') : '',
        begunBy,
      }
    )
  }
}
