/** The one way in which a screen gets what the view does not hold. `Loaded.svelte` draws it. */
import { app, send, type Send } from './client.svelte'

export interface Fetched<Answer> {
  /** Undefined until there is an answer. Set it where another call brings a newer one. */
  current: Answer | undefined
  readonly hasFailed: boolean
  again: () => void
}

interface Options {
  /** For what any action may change: asks again after each, and meanwhile keeps this player's last answer. */
  live?: boolean
}

/** Asks when its component appears, and again whenever what `ask` reads changes. Only the latest answer is kept. */
export function fetched<Answer>(
  ask: (send: Send) => Promise<Answer>,
  { live = false }: Options = {},
): Fetched<Answer> {
  let answer = $state.raw<{ value: Answer; player: string }>()
  let hasFailed = $state(false)
  let tries = $state(0)
  let latest: Promise<Answer> | undefined
  const player = $derived(app.view.player.id)

  $effect(() => {
    void [tries, player, live && app.view.revision]
    if (!live) answer = undefined
    hasFailed = false
    const asked = (latest = ask(send))
    asked.then(
      (value) => asked === latest && (answer = { value, player }),
      () => asked === latest && (hasFailed = true),
    )
    return () => (latest = undefined)
  })

  return {
    get current() {
      return answer?.player === player ? answer.value : undefined
    },
    set current(value) {
      latest = undefined
      answer = value === undefined ? undefined : { value, player }
    },
    get hasFailed() {
      return hasFailed
    },
    again: () => void tries++,
  }
}
