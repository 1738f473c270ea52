import type { PageOf } from '../../shared/route'
import type { FeatureContext } from '../feature'
import type { RunTools } from './pupil/runs'
import type { RoundLock } from './round'

export interface ClassTools extends FeatureContext, RunTools {
  round: RoundLock
}

/** Shows a page of Class to the player who is playing now. */
export type GoTo = (page: PageOf<'class'>) => void
