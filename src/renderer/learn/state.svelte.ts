import type { Subject } from '../../shared/learn'
import type { CodeLanguage } from '../../shared/views/learn-code'
import type { CodeEdit, Move } from '../../shared/learn-calls'
import type { Feedback, LearnView, SceneView, SessionView } from '../../shared/views/learn'
import { app, call } from '../client.svelte'
import { fetched, type Fetched } from '../fetched.svelte'

class LearnState {
  #source = $state.raw<Fetched<LearnView>>()
  /** What was open before the list of lessons. */
  justLeft = $state<Subject | null>(null)
  language = $state<CodeLanguage>('pseudocode')

  #lastEdit: Promise<unknown> = Promise.resolve()

  get scene(): SceneView | null {
    return this.#session?.scene ?? null
  }

  get #session(): SessionView | null {
    return this.#source?.current?.session ?? null
  }

  /** For the screen, as it appears. Any action outside Learn may change who is playing, or what they have done. */
  follow(): Fetched<LearnView> {
    const source = fetched(async (send) => this.#steadied(await send('learnView')), { live: true })
    this.#source = source
    this.justLeft = null
    return source
  }

  async open(subject: Subject | null): Promise<void> {
    this.justLeft = this.#session?.subject ?? null
    this.#accept(await call('openLesson', subject))
  }

  async move(move: Move): Promise<void> {
    await this.#lastEdit
    await this.#send(move)
  }

  /** Edits wait their turn, where a hasty second move would be dropped. */
  edit(edit: CodeEdit): Promise<void> {
    const sent = this.move({ kind: 'edit', edit })
    this.#lastEdit = Promise.allSettled([sent])
    return sent
  }

  async #send(move: Move): Promise<void> {
    const serial = this.#session?.serial
    if (serial === undefined) return
    const view = await call('moveInLesson', { serial, move })
    const isNew = view.session?.serial !== this.#session?.serial
    this.#accept(view)
    if (isNew && move.kind !== 'next' && move.kind !== 'go-to-step') sound(this.scene?.feedback)
  }

  pick(value: number): Promise<void> {
    return this.move({ kind: 'pick', value })
  }

  #accept(view: LearnView): void {
    if (this.#source) this.#source.current = this.#steadied(view)
  }

  /** A scene that has not changed is left as it is, so that a guess stays aimed and no remark is said again. */
  #steadied(view: LearnView): LearnView {
    const shown = this.#session
    return shown && shown.serial === view.session?.serial ? { ...view, session: shown } : view
  }
}

function sound(feedback: Feedback | undefined): void {
  const event = feedback?.tone === 'right' ? 'won' : feedback?.turn?.reply
  if (event && app.view.settings.sound)
    void import('../games/sounds').then(({ playSound }) => playSound(event))
}

export const learn = new LearnState()
