import * as v from 'valibot'
import { YOU_CHOOSE_RULES } from '../../shared/vocabulary'
import { flawInYouChoose, type YouChooseGame } from '../engine/you-choose'
import type { CollectionSpec } from './collection'
import { id, positive, turns, withoutFlaw } from './fields'

/** Each player's game of You Choose. */
export const YOU_CHOOSE_GAMES: CollectionSpec<YouChooseGame> = {
  name: 'youChoose',
  schema: withoutFlaw<YouChooseGame>(
    // Format 1 had no `mayLie`.
    v.object({
      player: id,
      rules: v.picklist(YOU_CHOOSE_RULES),
      bound: positive,
      mayLie: v.optional(v.boolean(), false),
      turns,
    }),
    flawInYouChoose,
  ),
  keyOf: ({ player }) => player,
  combine: (ours) => ours,
}
