import type { Subject } from '../../shared/learn'
import type { CodeLanguage } from '../../shared/views/learn-boards'
import type { Move } from '../../shared/learn-calls'
import type { Feedback, LearnView, SceneView } from '../../shared/views/learn'
import { app, call } from '../client.svelte'

class LearnState {
  view = $state.raw<LearnView | null>(null)
  /** What was open before the list of lessons. */
  justLeft = $state<Subject | null>(null)
  language = $state<CodeLanguage>('pseudocode')

  get scene(): SceneView | null {
    return this.view?.session?.scene ?? null
  }

  async refresh(): Promise<void> {
    this.#accept(await call('learnView'))
  }

  async open(subject: Subject | null): Promise<void> {
    this.justLeft = this.view?.session?.subject ?? null
    this.#accept(await call('openLesson', subject))
  }

  async move(move: Move): Promise<void> {
    const serial = this.view?.session?.serial
    if (serial === undefined) return
    const isNew = this.#accept(await call('moveInLesson', { serial, move }))
    if (isNew && move.kind !== 'next' && move.kind !== 'go-to-step') sound(this.scene?.feedback)
  }

  pick(value: number): Promise<void> {
    return this.move({ kind: 'pick', value })
  }

  forget(): void {
    this.view = this.justLeft = null
  }

  /** A scene that has not changed is left as it is, so that a guess stays aimed and no remark is said again. */
  #accept(view: LearnView): boolean {
    const shown = this.view?.session
    const isNew = !shown || shown.serial !== view.session?.serial
    this.view = isNew ? view : { ...view, session: shown }
    return isNew
  }
}

function sound(feedback: Feedback | undefined): void {
  const event = feedback?.tone === 'right' ? 'won' : feedback?.turn?.reply
  if (event && app.view.settings.sound)
    void import('../games/sounds').then(({ playSound }) => playSound(event))
}

export const learn = new LearnState()
