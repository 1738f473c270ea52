import { createContext } from 'svelte'
import type { Argument } from '../../../shared/contract'
import { loadFiles } from '../../../shared/hand-in-files'
import { t } from '../../../shared/messages'
import type { TeacherPage } from '../../../shared/views/class'
import type { PupilView } from '../../../shared/views/class-results'
import type { CollectResult, WatchView } from '../../../shared/views/collecting'
import { call } from '../../client.svelte'
import { fetched } from '../../fetched.svelte'
import { isolated } from '../words'
import { filesDropped } from './dropped'
import { labelOf } from './looks'

type From = Argument<'collectHandIns'>['from']

type Text = (hidesNames: boolean) => string

/** What the teacher has just done, for as long as she stays on the page that it led to. */
type Notice =
  | { collected: CollectResult }
  /** `undo` is the ID to undo the action by. */
  | { text: Text; undo?: string | null }

/** The ID of the class or the code of the set that a page shows. */
export function subjectOf(page: TeacherPage): string {
  if (page.kind === 'home') return ''
  return page.kind === 'class' ? page.id : page.code
}

const keyOf = (page: TeacherPage): string => `${page.kind} ${subjectOf(page)}`

export const [getCollector, setCollector] = createContext<Collector>()

/** Collects hand-ins in each of the ways, and keeps what came of the last thing done. The teacher's pages share one. */
export class Collector {
  isReading = $state(false)
  #latest = $state.raw<{ notice: Notice; at: string } | null>(null)
  #watched = fetched((send) => send('watchedFolder'), { live: true })

  constructor(private readonly page: () => TeacherPage) {}

  get notice(): Notice | null {
    return this.#latest?.at === keyOf(this.page()) ? this.#latest.notice : null
  }

  get watch(): WatchView | null {
    return this.#watched.current ?? null
  }

  tell = (notice: Notice): void => void (this.#latest = { notice, at: keyOf(this.page()) })
  dismiss = (): void => void (this.#latest = null)

  /** Says what an action did, unless it came to nothing, and offers Undo. */
  offerUndo = async (action: Promise<string | null>, text: Text): Promise<void> => {
    const undo = await action
    if (undo) this.tell({ text, undo })
  }

  /** Gives a hand-in to a pupil, or with none to a new one. */
  give = (work: { code: string; run: number }, to: PupilView | null): Promise<void> =>
    this.offerUndo(call('giveWork', { ...work, to: to?.id ?? null }), (hidesNames) => {
      if (!to) return t('class.give.done.new')
      return hidesNames
        ? t('class.give.done.hidden')
        : t('class.give.done', { name: isolated(labelOf(to, false)) })
    })

  take = (from: From): Promise<void> => this.#run(() => this.#collect(from))
  takeIntoOwnSets = (text: string): Promise<void> =>
    this.#run(() => call('collectHandIns', { into: null, opensSet: true, from: { text } }))

  drop(dropped: DataTransfer): Promise<void> {
    const [loading, text] = [loadFiles(filesDropped(dropped)), dropped.getData('text/plain')]
    return this.#run(async () => {
      const files = await loading
      return 'refusal' in files ? files : this.#collect(files.length > 0 ? { files } : { text })
    })
  }

  #collect(from: From): Promise<CollectResult | null> {
    const page = this.page()
    return call('collectHandIns', {
      into: 'code' in page ? page.code : null,
      opensSet: page.kind === 'home' || page.kind === 'board',
      from,
    })
  }

  /** A second press while the first is at work would only report that everything was there already. */
  async #run(collect: () => Promise<CollectResult | null>): Promise<void> {
    if (this.isReading) return
    this.isReading = true
    try {
      const collected = await collect()
      if (collected) this.tell({ collected })
    } finally {
      this.isReading = false
    }
  }
}
