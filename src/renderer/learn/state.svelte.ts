import type { CodeEdit, Move } from '../../shared/learn-calls'
import type { Feedback, SceneView, SessionView } from '../../shared/views/learn'
import { app, call } from '../client.svelte'
import { playSound } from '../games/sounds'
import type { CodeLanguage } from './code/listings'

class LearnState {
  language = $state<CodeLanguage>('pseudocode')

  #lastEdit: Promise<unknown> = Promise.resolve()

  get scene(): SceneView | null {
    return this.#session?.scene ?? null
  }

  get #session(): SessionView | null {
    const { screen } = app.view
    return screen.kind === 'learn' ? screen.session : null
  }

  async move(move: Move): Promise<void> {
    await this.#lastEdit
    const revision = this.#session?.revision
    if (revision === undefined) return
    await call('moveInLesson', { revision, move })
    const isNew = revision !== this.#session?.revision
    if (isNew && move.kind !== 'next' && move.kind !== 'go-to-step') sound(this.scene?.feedback)
  }

  /** Queues an edit behind the last one, since the main process drops a move that comes during another. */
  edit(edit: CodeEdit | 'undo'): Promise<void> {
    const sent = this.move(edit === 'undo' ? { kind: edit } : { kind: 'edit', edit })
    this.#lastEdit = Promise.allSettled([sent])
    return sent
  }

  pick(value: number): Promise<void> {
    return this.move({ kind: 'pick', value })
  }
}

function sound(feedback: Feedback | undefined): void {
  const event = feedback?.tone === 'right' ? 'won' : feedback?.turn?.reply
  if (event) playSound(event)
}

export const learn = new LearnState()
