/** The folders that were chosen on this computer. A path means nothing on another, so no backup holds them. */
import * as v from 'valibot'
import type { CollectionSpec } from './collection'
import type { Profile } from './profile'

/** Each teacher watches a folder of her own. */
type Purpose = 'dialogs' | 'hand-in' | `watched by ${string}`

export interface ChosenFolder {
  get: () => string | null
  set: (path: string | null) => void
}

const FOLDERS: CollectionSpec<{ purpose: string; path: string | null }> = {
  name: 'folders',
  schema: v.object({ purpose: v.string(), path: v.nullable(v.string()) }),
  keyOf: ({ purpose }) => purpose,
  combine: (ours) => ours,
}

export function chosenFolder(profile: Profile, purpose: Purpose): ChosenFolder {
  return {
    get: () => profile.collection(FOLDERS).get(purpose)?.path ?? null,
    set: (path) => profile.collection(FOLDERS).put({ purpose, path }),
  }
}
