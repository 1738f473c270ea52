import type { NameProblem, PlayerView } from '../../shared/views/app'
import { isSameName, nameKey, parseName } from '../engine/name'
import type { Profile } from '../storage/profile'
import type { Player } from '../storage/schemas'

const GUEST = 'Guest'
/** Stands in for the owner of games whose entry in the list of players was lost. */
const RECOVERED = 'Recovered player'

/** The players. There is always at least one, and one of them is playing. */
export class Roster {
  constructor(
    private readonly profile: Profile,
    private readonly newId: () => string,
  ) {
    const { games, hunts, history } = profile
    this.adopt([...games.unfinished, ...games.finished, ...hunts.value].map(({ player }) => player))
    if (this.all.length === 0) this.adopt(history.digests().flatMap(({ players }) => players))
    if (this.all.length === 0) this.#save([])
  }

  get all(): readonly Player[] {
    return this.profile.players.value
  }

  /** Namesakes, which a restore can bring together, are told apart as Sam and Sam (2). */
  get views(): PlayerView[] {
    const seen = new Map<string, number>()
    return this.all.map(({ id, name }) => {
      const shown = name ?? GUEST
      const count = (seen.get(nameKey(shown)) ?? 0) + 1
      seen.set(nameKey(shown), count)
      return { id, name, label: count > 1 ? `${shown} (${count})` : shown }
    })
  }

  get current(): PlayerView {
    const { views } = this
    const player = views.find(({ id }) => id === this.profile.settings.current.player) ?? views[0]
    if (!player) throw new Error('There is no player')
    return player
  }

  has(id: string): boolean {
    return this.all.some((player) => player.id === id)
  }

  named(name: string): Player | undefined {
    return this.all.find((player) => answersTo(player, name))
  }

  switchTo(id: string): void {
    if (this.has(id)) this.profile.settings.change({ player: id })
  }

  add(text: string): NameProblem | null {
    const name = parseName(text)
    if (name === null) return 'invalid'
    if (this.named(name)) return 'taken'
    const player = { id: this.newId(), name }
    this.#save([...this.all, player])
    this.switchTo(player.id)
    return null
  }

  rename(id: string, text: string): NameProblem | null {
    const name = parseName(text)
    if (name === null) return 'invalid'
    const namesakes = this.all.filter((player) => answersTo(player, name))
    if (namesakes.length > 0 && !namesakes.some((player) => player.id === id)) return 'taken'
    this.#save(this.all.map((player) => (player.id === id ? { id, name } : player)))
    return null
  }

  remove(id: string): void {
    this.#save(this.all.filter((player) => player.id !== id))
  }

  /** Gives ownerless games a player again. */
  adopt(owners: readonly string[]): void {
    this.merge([...new Set(owners)].filter((id) => !this.has(id)).map((id) => ({ id, name: RECOVERED })))
  }

  /** Adds the players who are not here yet, and says how many. Those who are keep their names, unless lost. */
  merge(players: readonly Player[]): number {
    const before = this.all
    const merged = new Map(before.map((player) => [player.id, player]))
    for (const player of players) {
      if (!merged.has(player.id) || merged.get(player.id)?.name === RECOVERED) merged.set(player.id, player)
    }
    const after = [...merged.values()]
    if (after.some((player, index) => player !== before[index])) this.#save(after)
    return after.length - before.length
  }

  #save(players: readonly Player[]): void {
    this.profile.players.save(players.length > 0 ? players : [{ id: this.newId(), name: null }])
  }
}

export function answersTo(player: Player, name: string): boolean {
  return isSameName(player.name ?? GUEST, name)
}
