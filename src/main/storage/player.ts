/** What is stored about a player, apart from games. */
import * as v from 'valibot'
import { BOUND_SETTING_LIMITS } from '../../shared/limits'
import { choosersOf } from '../../shared/modes'
import type { Preferences } from '../../shared/settings'
import { YOU_CHOOSE_RULES } from '../../shared/vocabulary'
import type { CollectionSpec } from './collection'
import { id, name, time, wholeNumber } from './fields'
import { valuesFormat, type Schemas } from './format'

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

export const DEFAULT_PREFERENCES: Preferences = {
  hiloBound: 1000,
  hotColdBound: 50,
  youChooseHighLowBound: 100,
  youChooseHotColdBound: 50,
  hiloChooser: 'fair',
  hotColdChooser: 'fair',
  showGuessCount: true,
  hiloShowPossible: true,
  higherLowerShowPossible: true,
  hotColdShowPossible: false,
  dailyShowPossible: false,
  youChooseMayLie: false,
  youChooseRules: 'high-low',
}

export const PREFERENCE_SCHEMAS: Schemas<Preferences> = {
  hiloBound: wholeNumber(...BOUND_SETTING_LIMITS.hiloBound),
  hotColdBound: wholeNumber(...BOUND_SETTING_LIMITS.hotColdBound),
  youChooseHighLowBound: wholeNumber(...BOUND_SETTING_LIMITS.youChooseHighLowBound),
  youChooseHotColdBound: wholeNumber(...BOUND_SETTING_LIMITS.youChooseHotColdBound),
  hiloChooser: v.picklist(choosersOf('hilo')),
  hotColdChooser: v.picklist(choosersOf('hot-cold')),
  showGuessCount: v.boolean(),
  hiloShowPossible: v.boolean(),
  higherLowerShowPossible: v.boolean(),
  hotColdShowPossible: v.boolean(),
  dailyShowPossible: v.boolean(),
  youChooseMayLie: v.boolean(),
  youChooseRules: v.picklist(YOU_CHOOSE_RULES),
}

/** A bad preference costs only itself, and never the player. */
const preferences = v.pipe(
  v.unknown(),
  v.transform((json) => valuesFormat('preferences', PREFERENCE_SCHEMAS).salvage(json)?.value ?? {}),
)

export const PLAYERS: CollectionSpec<Player> = {
  name: 'players',
  schema: v.object({
    id,
    name: v.nullable(name),
    aliases: v.array(id),
    preferences,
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
