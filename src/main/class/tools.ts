import type { ClassAddress } from '../../shared/views/class'
import type { Players } from '../players'
import type { Profile } from '../storage/profile'
import type { World } from '../world'
import type { RunTools } from './pupil/runs'

export interface ClassTools extends World, RunTools {
  profile: Profile
  players: Players
}

/** Shows a page of Class to the player who is playing now. */
export type GoTo = (address: ClassAddress) => void
