import type { Switch } from '../../shared/settings'
import type { Spans } from '../../shared/spans'
import type { PlayView } from '../../shared/views/play'
import type { Mode } from '../../shared/vocabulary'
import { app } from '../client.svelte'

const BY_MODE: Record<Mode, Switch> = {
  hilo: 'hiloShowPossible',
  'higher-lower': 'higherLowerShowPossible',
  'hot-cold': 'hotColdShowPossible',
}

/** The setting behind a play's “Show what is possible”. */
export function possibleSetting({ id, mode }: PlayView): Switch {
  return id === 'daily' ? 'dailyShowPossible' : BY_MODE[mode]
}

/** What is possible, if the game allows it and the player wants to see it. */
export function shownPossible(play: PlayView): Spans | null {
  return app.view.settings[possibleSetting(play)] ? (play.game?.possible ?? null) : null
}
