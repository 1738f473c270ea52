import { MODE_FACTS } from '../../../shared/modes'
import { contains } from '../../../shared/spans'
import type { ChooserId, Mode, Span } from '../../../shared/vocabulary'
import type { Chooser } from './chooser'
import { devious } from './devious'
import { fair } from './fair'
import { liar } from './liar'

const BY_ID: Record<ChooserId, Chooser> = { fair, devious, liar }

export function chooserOf({ chooser }: { chooser: ChooserId }): Chooser {
  return BY_ID[chooser]
}

export function boundsOf(setup: { mode: Mode; chooser: ChooserId }): Span {
  const [least, greatest] = MODE_FACTS[setup.mode].bounds
  return [least, Math.min(greatest, chooserOf(setup).maxBound)]
}

/** Whether a mode can have this bound and this chooser. */
export function isPlayable(setup: { mode: Mode; bound: number; chooser: ChooserId }): boolean {
  return setup.chooser in MODE_FACTS[setup.mode].sections && contains([boundsOf(setup)], setup.bound)
}
