import { t } from '../../shared/messages'
import { PLAYER_SETTINGS, type Preferences } from '../../shared/settings'
import type { NameProblem, PlayerView } from '../../shared/views/data'
import { isWorthKeeping } from '../engine/game'
import { isSameName, labelsFor, parseName } from '../engine/name'
import { newPlayer, RECOVERED_NAME, type Player } from '../storage/player'
import type { Profile } from '../storage/profile'
import { defaultsOf } from '../storage/settings-store'
import { moveGames } from './receive-games'

const DEFAULT_PREFERENCES = defaultsOf(PLAYER_SETTINGS)

/** The players. There is always at least one, and one of them is playing. */
export class Players {
  /** Plays while the list is empty, and joins it once it is certain that nobody else is there. */
  #guest: Player

  constructor(
    private readonly profile: Profile,
    private readonly newId: () => string,
    private readonly now: () => number,
  ) {
    this.#guest = newPlayer(newId(), null)
  }

  get all(): readonly Player[] {
    const { all } = this.profile.players
    return all.length > 0 ? all : [this.#guest]
  }

  get views(): PlayerView[] {
    return labelled(this.all)
  }

  get current(): PlayerView {
    return this.#currentAmong(this.views)
  }

  get preferences(): Preferences {
    return { ...DEFAULT_PREFERENCES, ...this.#currentAmong(this.all).preferences }
  }

  changePreferences(changes: Partial<Preferences>): void {
    const { id } = this.#currentAmong(this.all)
    const preferredAt = this.now()
    this.#change(id, (player) => ({
      ...player,
      preferences: { ...player.preferences, ...changes },
      preferredAt,
    }))
  }

  has(id: string): boolean {
    return this.all.some((player) => player.id === id)
  }

  /** The player who has, or once had, an ID. */
  knownAs(id: string): Player | undefined {
    return this.all.find((player) => player.id === id) ?? this.all.find(({ aliases }) => aliases.includes(id))
  }

  named(name: string): PlayerView | undefined {
    return this.views.find((player) => answersTo(player, name))
  }

  switchTo(id: string): void {
    if (this.has(id)) this.profile.settings.change({ player: id })
  }

  /** Keeps the current player, whoever the files that cannot be read now turn out to name. */
  stay(): void {
    if (this.profile.disk.isCatchingUp) this.switchTo(this.current.id)
  }

  /** The new player is the one playing. */
  add(text: string): NameProblem | null {
    const name = parseName(text)
    if (name === null) return 'invalid'
    if (this.named(name)) return 'taken'
    const player = newPlayer(this.newId(), name)
    this.profile.players.put(player)
    this.switchTo(player.id)
    return null
  }

  rename(id: string, text: string): NameProblem | null {
    const name = parseName(text)
    if (name === null) return 'invalid'
    const namesakes = this.views.filter((player) => answersTo(player, name))
    if (namesakes.length > 0 && !namesakes.some((player) => player.id === id)) return 'taken'
    const namedAt = this.now()
    this.#change(id, (player) => ({ ...player, name, namedAt }))
    return null
  }

  /** So that nobody plays on as another person by accident. A Guest who is `taken` is such a person too. */
  switchToGuest(taken: readonly string[]): void {
    const guest =
      this.all.find(({ id, name }) => name === null && !taken.includes(id)) ?? newPlayer(this.newId(), null)
    this.profile.players.absorb([guest])
    this.switchTo(guest.id)
  }

  remove(id: string): void {
    if (id === this.#guest.id) this.#guest = newPlayer(this.newId(), null)
    this.profile.players.remove((player) => player.id === id)
    this.repair()
  }

  /** One write makes the two one person. Their games follow, if need be after a kill. */
  merge(from: string, into: string, namedAt: number): void {
    const wasPlaying = this.current.id === from
    const aliases = [from, ...(this.knownAs(from)?.aliases ?? [])]
    this.profile.players.file.change((all) =>
      all
        .filter(({ id }) => id !== from)
        .map((player) =>
          player.id === into ? { ...player, namedAt, aliases: [...player.aliases, ...aliases] } : player,
        ),
    )
    if (wasPlaying) this.switchTo(into)
    this.repair()
  }

  /** Gives a player again to those who own something and are not on the list. */
  adopt(owners: readonly string[]): void {
    const isListed = (id: string): boolean => this.profile.players.get(id) !== undefined
    const strays = [...new Set(owners)].filter((id) => !isListed(id))
    this.profile.players.absorb(
      strays.map((id) => (id === this.#guest.id ? this.#guest : newPlayer(id, RECOVERED_NAME))),
    )
  }

  /** Sees that every game has its player, and that there is a player. */
  repair(): void {
    const { disk, games, players, settings } = this.profile
    const playing = games.unfinishedGames.all.filter(isWorthKeeping).map(({ player }) => player)
    for (const owner of new Set([...games.owners(), ...playing])) {
      const heir = this.knownAs(owner)
      if (heir && heir.id !== owner) moveGames(games, owner, heir.id)
      else this.adopt([owner])
    }
    const isGuestPlaying = players.all.length === 0 || settings.current.player === this.#guest.id
    if (isGuestPlaying && !disk.isCatchingUp) players.absorb([this.#guest])
  }

  #change(id: string, change: (player: Player) => Player): void {
    if (id === this.#guest.id) this.#guest = change(this.#guest)
    this.profile.players.file.change((all) =>
      all.map((player) => (player.id === id ? change(player) : player)),
    )
  }

  #currentAmong<Some extends { id: string }>(players: readonly Some[]): Some {
    const player = players.find(({ id }) => id === this.profile.settings.current.player) ?? players[0]
    if (!player) throw new Error('There is no player')
    return player
  }
}

export function shownName({ name }: Pick<Player, 'name'>): string {
  if (name === RECOVERED_NAME) return t('players.recovered')
  return name ?? t('players.guest')
}

/** A restore can bring namesakes together, so each player is shown by a label. */
function labelled(players: readonly Player[]): PlayerView[] {
  const labels = labelsFor(players.map(shownName))
  return players.map(({ id, name }, index) => ({ id, name, label: labels[index] ?? '' }))
}

export function answersTo(player: PlayerView, name: string): boolean {
  return isSameName(shownName(player), name) || isSameName(player.label, name)
}
