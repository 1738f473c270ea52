import { t } from '../../shared/messages'
import type { PlayerView } from '../../shared/views/data'
import { isSameName, nameKey } from '../engine/name'
import { RECOVERED_NAME, type Player } from '../storage/player'

export function shownName({ name }: Pick<Player, 'name'>): string {
  if (name === RECOVERED_NAME) return t('players.recovered')
  return name ?? t('players.guest')
}

/** Namesakes, which a restore can bring together, are told apart as Sam and Sam (2). */
export function labelled(players: readonly Player[]): PlayerView[] {
  const names = new Set(players.map((player) => nameKey(shownName(player))))
  const labels = new Set<string>()
  const isFree = (label: string): boolean => !labels.has(nameKey(label)) && !names.has(nameKey(label))
  return players.map((player) => {
    const shown = shownName(player)
    let label = shown
    if (labels.has(nameKey(shown))) for (let count = 2; !isFree(label); count++) label = `${shown} (${count})`
    labels.add(nameKey(label))
    return { id: player.id, name: player.name, label }
  })
}

export function answersTo(player: PlayerView, name: string): boolean {
  return isSameName(shownName(player), name) || isSameName(player.label, name)
}
