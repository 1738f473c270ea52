import type { Switch } from '../../shared/settings'
import type { Spans } from '../../shared/spans'
import type { TableView } from '../../shared/views/table'
import type { Mode } from '../../shared/vocabulary'
import { app } from '../client.svelte'

const BY_MODE: Record<Mode, Switch> = {
  hilo: 'hiloShowPossible',
  'higher-lower': 'higherLowerShowPossible',
  'hot-cold': 'hotColdShowPossible',
}

/** The setting behind a table's “Show what is possible”. */
export function possibleSetting({ id, mode }: TableView): Switch {
  return id === 'daily' ? 'dailyShowPossible' : BY_MODE[mode]
}

/** What is possible, if the game allows it and the player wants to see it. */
export function shownPossible(table: TableView): Spans | null {
  return app.view.settings[possibleSetting(table)] ? (table.game?.possible ?? null) : null
}
