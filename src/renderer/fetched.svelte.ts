/** Fetches what the view does not hold, by a query. `Loaded.svelte` draws the result. */
import { app, send, type Send } from './client.svelte'

export interface Fetched<Answer> {
  /** Undefined until there is an answer. */
  readonly current: Answer | undefined
  readonly hasFailed: boolean
  again: () => void
}

/**
 * Asks when its component appears, and again whenever what `ask` reads changes. Only the latest answer is kept.
 * `live` is for what any action may change: it asks again after each, and meanwhile keeps this player's last answer.
 */
export function fetched<Answer>(
  ask: (send: Send) => Promise<Answer>,
  { live = false } = {},
): Fetched<Answer> {
  let answer = $state.raw<{ value: Answer; player: string }>()
  let hasFailed = $state(false)
  let tries = $state(0)
  let latest: Promise<Answer> | undefined
  const player = $derived(app.view.player.id)

  $effect(() => {
    void [tries, player, live && app.view.revision]
    // A live one goes on saying that it failed, or its button would slip from under the hand at each new view.
    if (!live) settle(undefined)
    const asked = (latest = ask(send))
    asked.then(
      (value) => asked === latest && settle(value),
      () => asked === latest && (hasFailed = true),
    )
    return () => (latest = undefined)
  })

  function settle(value: Answer | undefined): void {
    answer = value === undefined ? undefined : { value, player }
    hasFailed = false
  }

  return {
    get current() {
      return answer?.player === player ? answer.value : undefined
    },
    get hasFailed() {
      return hasFailed
    },
    again() {
      hasFailed = false
      tries++
    },
  }
}
