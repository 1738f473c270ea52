/** What a pupil sees: only their own runs. */
import type { PageOf } from '../../../shared/route'
import type { PupilPage, RunView, SetView } from '../../../shared/views/class'
import { parseSetCode, type CodedSet } from '../../engine/codes'
import type { ClassTools } from '../tools'
import type { Outbox } from './outbox'
import type { RunProgress, Runs } from './runs'
import { nameOf } from './work'

export class PupilPages {
  constructor(
    private readonly runs: Runs,
    private readonly outbox: Outbox,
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
      destination: this.outbox.destinationOf(run),
    }
  }

  /** Null unless the address is a pupil's, and leads somewhere. In a round every address leads to the round's set. */
  pageAt(address: PageOf<'class'>): PupilPage | null {
    const page = this.#pageAt(address)
    const code = this.tools.round.current?.code
    if (code === undefined || (page && page.kind !== 'join' && page.run.set.code === code)) return page
    const begun = this.own.find(({ run }) => run.code === code)
    return this.#pageAt(begun ? { kind: 'run', id: begun.run.id } : { kind: 'join', code })
  }

  #pageAt(address: PageOf<'class'>): PupilPage | null {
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
    // On a shared computer, the name that is there is most likely the last child's.
    const isOwnComputer = all.length === 1 && !this.runs.all.some((run) => run.code === code)
    return set && { kind: 'join', set: this.viewOfSet(set), name: isOwnComputer ? (current.name ?? '') : '' }
  }
}
