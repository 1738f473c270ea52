import type { GradingProgress } from '../../../shared/views/class-results'
import type { Send } from '../../client.svelte'
import { fetched, type Fetched } from '../../fetched.svelte'

/** Fetches results that may have to be graded first. Those on screen stay until the new ones are whole. */
export class WhenGraded<Answer extends object> {
  progress = $state.raw<GradingProgress | null>(null)
  readonly results: Fetched<Answer | null>
  #asks = 0

  constructor(ask: (send: Send) => Promise<Answer | GradingProgress | null>) {
    this.results = fetched(
      async (send) => {
        const own = ++this.#asks
        while (own === this.#asks) {
          const answer = await ask(send)
          if (own !== this.#asks) break
          this.progress = isProgress(answer) ? answer : null
          if (!isProgress(answer)) return answer
        }
        return null
      },
      { live: true },
    )
  }
}

function isProgress(answer: object | null): answer is GradingProgress {
  return answer !== null && 'graded' in answer
}
