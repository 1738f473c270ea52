import type { CodedSet } from '../engine/codes'
import type { Players } from '../players'
import type { Profile } from '../storage/profile'
import type { World } from '../world'
import type { RunTools } from './runs'

export type Place =
  { kind: 'home' } | { kind: 'results' | 'join'; set: CodedSet } | { kind: 'run'; id: string }

export interface ClassTools extends World, RunTools {
  profile: Profile
  players: Players
}

export interface Navigation {
  place: () => Place
  go: (place: Place) => void
}
