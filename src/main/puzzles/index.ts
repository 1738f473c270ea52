import type { Players } from '../players'
import type { AnyCollection } from '../storage/collection'
import type { Profile } from '../storage/profile'
import type { World } from '../world'

interface Parts extends World {
  profile: Profile
  players: Players
}

export function createPuzzles(parts: Parts): { handlers: object; collections: () => AnyCollection[] } {
  void parts
  return { handlers: {}, collections: () => [] }
}
