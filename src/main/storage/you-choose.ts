import * as v from 'valibot'
import { YOU_CHOOSE_RULES } from '../../shared/vocabulary'
import { flawInYouChoose, type YouChooseGame } from '../engine/you-choose'
import type { CollectionSpec } from './collection'
import { id, positive, time, turns, withoutFlaw } from './fields'

const game = {
  rules: v.picklist(YOU_CHOOSE_RULES),
  bound: positive,
  // Format 1 had no `mayLie`.
  mayLie: v.optional(v.boolean(), false),
  turns,
}

const stored = v.object({
  player: id,
  ...game,
  /** When it last changed. Formats 1 and 2 had no time. */
  at: v.optional(time),
  /** The game that New Game has just ended, which Undo brings back. */
  replaced: v.optional(withoutFlaw<YouChooseGame>(v.object(game), flawInYouChoose)),
  /** The wrong reply that has just been corrected. */
  corrected: v.optional(turns.item),
})
export type StoredYouChoose = YouChooseGame & Omit<v.InferOutput<typeof stored>, 'turns'>

/** Each player's game of You Choose. The last write wins. */
export const YOU_CHOOSE_GAMES: CollectionSpec<StoredYouChoose> = {
  name: 'youChoose',
  schema: withoutFlaw<StoredYouChoose>(stored, flawInYouChoose),
  keyOf: ({ player }) => player,
  combine: (ours, theirs) => ((theirs.at ?? 0) > (ours.at ?? 0) ? theirs : ours),
  keepsOwn: true,
}
