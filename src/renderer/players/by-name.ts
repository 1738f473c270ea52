import { locale } from '../../shared/messages'
import type { PlayerView } from '../../shared/views/data'

export function byName(players: readonly PlayerView[]): PlayerView[] {
  const { compare } = new Intl.Collator(locale(), { numeric: true })
  return players.toSorted((one, other) => compare(one.label, other.label))
}
