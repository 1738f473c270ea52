/** What is stored about a player, apart from games. */
import * as v from 'valibot'
import { PLAYER_SETTINGS } from '../../shared/settings'
import type { CollectionSpec } from './collection'
import { id, name, time } from './fields'
import { pick } from './settings-store'

const schema = v.object({
  id,
  /** Null for Guest. */
  name: v.nullable(name),
  /** The other IDs that this person has had, on another computer or before a merge. */
  aliases: v.array(id),
  /** Only those that have been chosen. A bad one costs only itself, and never the player. */
  preferences: v.pipe(
    v.unknown(),
    v.transform((json) => pick(PLAYER_SETTINGS, json)),
  ),
  /** When the name and the preferences last changed, or 0. Between computers the last write wins. */
  namedAt: v.optional(time, 0),
  preferredAt: v.optional(time, 0),
})
export type Player = v.InferOutput<typeof schema>

/** Stands in for the name of a player whose entry was lost while their games were not. */
export const RECOVERED_NAME = 'Recovered player'

export const PLAYERS: CollectionSpec<Player> = {
  name: 'players',
  schema,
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
