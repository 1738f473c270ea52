import type { Switch } from '../../shared/settings'
import type { TableView } from '../../shared/views/table'
import type { Mode } from '../../shared/vocabulary'

const BY_MODE: Record<Mode, Switch> = {
  hilo: 'hiloShowPossible',
  'higher-lower': 'higherLowerShowPossible',
  'hot-cold': 'hotColdShowPossible',
}

/** The setting behind a table's “Show what is possible”. */
export function possibleSetting({ id, mode }: TableView): Switch {
  return id === 'daily' ? 'dailyShowPossible' : BY_MODE[mode]
}
