/** The folders that were chosen under this login. A path means nothing elsewhere, so no backup holds them. */
import * as v from 'valibot'
import type { CollectionSpec } from './collection'
import { time } from './fields'
import type { Profile } from './profile'

/** Each teacher watches a folder of her own. */
type Purpose = 'dialogs' | 'hand-in' | `watched by ${string}`

export interface ChosenFolder {
  get: () => string | null
  set: (path: string | null) => void
}

export const FOLDERS: CollectionSpec<{ purpose: string; path: string | null; at: number }> = {
  name: 'folders',
  schema: v.object({ purpose: v.string(), path: v.nullable(v.string()), at: v.optional(time, 0) }),
  keyOf: ({ purpose }) => purpose,
  combine: (ours, theirs) => (theirs.at > ours.at ? theirs : ours),
}

export function chosenFolder(profile: Profile, purpose: Purpose): ChosenFolder {
  return {
    get: () => profile.collection(FOLDERS).get(purpose)?.path ?? null,
    set: (path) => profile.collection(FOLDERS).put({ purpose, path, at: Date.now() }),
  }
}
