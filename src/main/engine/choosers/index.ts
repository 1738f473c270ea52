import { MODE_FACTS } from '../../../shared/modes'
import { contains } from '../../../shared/spans'
import type { ChooserId, Mode } from '../../../shared/vocabulary'
import type { Chooser } from './chooser'
import { devious } from './devious'
import { fair } from './fair'
import { liar } from './liar'

const BY_ID: Record<ChooserId, Chooser> = { fair, devious, liar }

export function chooserOf({ chooser }: { chooser: ChooserId }): Chooser {
  return BY_ID[chooser]
}

/** Whether a mode can have this bound and this chooser. */
export function isPlayable(setup: { mode: Mode; bound: number; chooser: ChooserId }): boolean {
  const { bounds, sections } = MODE_FACTS[setup.mode]
  return (
    contains([bounds], setup.bound) && setup.chooser in sections && setup.bound <= chooserOf(setup).maxBound
  )
}
