import type { Argument } from '../../shared/contract'
import { app } from '../client.svelte'

type Choice = Argument<'statistics'>

/** What is not chosen follows the latest game. */
const NOTHING_CHOSEN: Choice = { section: null, bound: null, page: 0 }

let choice = $state.raw(NOTHING_CHOSEN)

/** The tab, bound and page that Statistics shows. They last for one visit by one player. */
export const chosen = {
  get current(): Choice {
    return choice
  },
  set current(next: Choice) {
    choice = next
  },
}

// A retry leads back to Statistics, so it does not end the visit.
const visitor = $derived.by(() => {
  const { screen, player } = app.view
  const isVisiting = screen.kind === 'statistics' || (screen.kind === 'play' && screen.id === 'retry')
  return isVisiting ? player.id : null
})

$effect.root(() => {
  $effect.pre(() => {
    void visitor
    choice = NOTHING_CHOSEN
  })
})
