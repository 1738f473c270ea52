/** What is stored about a player, apart from games. */
import * as v from 'valibot'
import { PLAYER_SETTINGS, type Preferences } from '../../shared/settings'
import type { CollectionSpec } from './collection'
import { id, name, time } from './fields'
import { pick } from './settings-store'

export interface Player {
  id: string
  /** Null for Guest. */
  name: string | null
  /** The other IDs that this person has had, on another computer or before a merge. */
  aliases: readonly string[]
  /** Only those that have been chosen. */
  preferences: Partial<Preferences>
  /** When the name and the preferences last changed, or 0. Between computers the last write wins. */
  namedAt: number
  preferredAt: number
}

/** Stands in for the name of a player whose entry was lost while their games were not. */
export const RECOVERED_NAME = 'Recovered player'

export const PLAYERS: CollectionSpec<Player> = {
  name: 'players',
  schema: v.object({
    id,
    name: v.nullable(name),
    aliases: v.array(id),
    // A bad preference costs only itself, and never the player.
    preferences: v.pipe(
      v.unknown(),
      v.transform((json) => pick(PLAYER_SETTINGS, json)),
    ),
    namedAt: v.optional(time, 0),
    preferredAt: v.optional(time, 0),
  }),
  keyOf: (player) => player.id,
  combine(ours, theirs) {
    const isTheirsLater = theirs.namedAt > ours.namedAt && theirs.name !== RECOVERED_NAME
    const { name, namedAt } = isTheirsLater || ours.name === RECOVERED_NAME ? theirs : ours
    const [earlier, later] = theirs.preferredAt > ours.preferredAt ? [ours, theirs] : [theirs, ours]
    return {
      id: ours.id,
      name,
      aliases: [...new Set([...ours.aliases, ...theirs.aliases])],
      preferences: { ...earlier.preferences, ...later.preferences },
      namedAt,
      preferredAt: later.preferredAt,
    }
  },
}

export function newPlayer(id: string, name: string | null): Player {
  return { id, name, aliases: [], preferences: {}, namedAt: 0, preferredAt: 0 }
}

/** Every ID that a player has had. */
export function idsOf({ id, aliases }: Player): string[] {
  return [id, ...aliases]
}
