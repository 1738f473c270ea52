import type { Argument } from '../../shared/contract'
import type { Language } from '../../shared/learn-boards'
import type { Move } from '../../shared/learn-calls'
import type { Feedback, LearnView, SceneView } from '../../shared/learn-views'
import { app, call } from '../client.svelte'

class LearnState {
  view = $state.raw<LearnView | null>(null)
  language = $state<Language>('pseudocode')

  get scene(): SceneView | null {
    return this.view?.session?.scene ?? null
  }

  async refresh(): Promise<void> {
    this.view = await call('learnView')
  }

  async open(subject: Argument<'openLesson'>): Promise<void> {
    this.view = await call('openLesson', subject)
  }

  async move(move: Move): Promise<void> {
    const serial = this.view?.session?.serial
    if (serial === undefined) return
    this.view = await call('moveInLesson', { serial, move })
    if (move.kind !== 'next' && move.kind !== 'go-to-step') sound(this.scene?.feedback)
  }

  pick(value: number): Promise<void> {
    return this.move({ kind: 'pick', value })
  }
}

function sound(feedback: Feedback | undefined): void {
  const event = feedback?.tone === 'right' ? 'won' : feedback?.turn?.reply
  if (event && app.view.settings.sound)
    void import('../games/sounds').then(({ playSound }) => playSound(event))
}

export const learn = new LearnState()
