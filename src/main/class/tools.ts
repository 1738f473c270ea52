import type { PageOf } from '../../shared/route'
import type { PlayView } from '../../shared/views/play'
import type { Deal } from '../engine/game'
import type { FeatureContext } from '../feature'
import type { RoundLock } from './round'
import type { ClassStore } from './store/store'

export interface ClassTools extends FeatureContext {
  round: RoundLock
  startGame: (deal: Deal) => void
  viewOfGame: (deal: Deal) => PlayView
  store: ClassStore
  /** The ID of whoever is playing now. */
  player: () => string
  /** Shows a page of Class. */
  go: (page: PageOf<'class'>) => void
}
