import { t } from '../../../shared/messages'
import type { HandInProblem, RunView } from '../../../shared/views/class'
import { call } from '../../client.svelte'
import { isProblem, transferLines } from '../../words/transfers'
import { isolated } from '../words'

interface News {
  text: string
  isProblem: boolean
}

/** Sends a pupil's work in each of the ways, and keeps what came of the last. */
export class Sender {
  isBusy = $state(false)
  #latest = $state.raw<News & { games: number }>()

  constructor(private readonly run: () => RunView) {}

  /** It holds until another game ends, and the hand-in with it is out of date. */
  get news(): News | undefined {
    return this.#latest?.games === this.run().gamesFinished ? this.#latest : undefined
  }

  handIn = async (): Promise<void> => {
    const { id, destination, gamesFinished: count, set } = this.run()
    if (!(await this.#send(() => call('handIn', id)))) return
    const lines = [
      count < set.games ? t('class.handIn.early', { count, games: set.games }) : t('class.handIn.saved'),
      destination?.kind === 'folder'
        ? t('class.handIn.folder', { folder: isolated(destination.name) })
        : t('class.handIn.teacher'),
    ]
    this.#tell(lines.join(' '), false)
  }

  /** A pupil whose work cannot be sent is told so once, and may then go. So may one who has copied or saved it. */
  leave = async (): Promise<void> => {
    const { id, destination } = this.run()
    const evenUnsent = this.news !== undefined && (this.news.isProblem || !destination)
    await this.#send(() => call('leaveRun', { id, evenUnsent }))
  }

  copy = async (): Promise<void> => {
    const { id, gamesFinished: count, set } = this.run()
    await call('copyHandIn', id)
    const { games } = set
    this.#tell(count === games ? t('class.run.copied') : t('class.run.copiedEarly', { count, games }), false)
  }

  save = async (): Promise<void> => {
    const result = await call('saveHandIn', this.run().id)
    if (result.kind === 'written') this.#tell(t('class.run.saved', result), false)
    else if (isProblem(result)) this.#tell(transferLines(result).join(' '), true)
  }

  async #send(send: () => Promise<HandInProblem | null>): Promise<boolean> {
    if (this.isBusy) return false
    this.isBusy = true
    const problem = await send().finally(() => (this.isBusy = false))
    if (problem) this.#tell(t(`class.handIn.${problem}`), true)
    return problem === null
  }

  #tell(text: string, isProblem: boolean): void {
    this.#latest = { text, isProblem, games: this.run().gamesFinished }
  }
}
