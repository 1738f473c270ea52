import { t } from '../../shared/messages'
import type { PlayerView } from '../../shared/views/data'
import { isSameName, labelsFor } from '../engine/name'
import { RECOVERED_NAME, type Player } from '../storage/player'

export function shownName({ name }: Pick<Player, 'name'>): string {
  if (name === RECOVERED_NAME) return t('players.recovered')
  return name ?? t('players.guest')
}

/** A restore can bring namesakes together, so each player is shown by a label. */
export function labelled(players: readonly Player[]): PlayerView[] {
  const labels = labelsFor(players.map(shownName))
  return players.map(({ id, name }, index) => ({ id, name, label: labels[index] ?? '' }))
}

export function answersTo(player: PlayerView, name: string): boolean {
  return isSameName(shownName(player), name) || isSameName(player.label, name)
}
