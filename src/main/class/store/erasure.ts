/**
 * What was withdrawn or removed. A removal holds no name and stays as a tombstone, so it erases the same things again
 * whenever a stale copy brings them back.
 */
import { distinct } from '../../storage/format'
import { latest } from '../group-by'
import { MINUTE_MS } from '../hand-in/format'
import { byKind, byTime, followJoins, workKey, type Decision, type Draft } from './decisions'

export interface Erasure {
  /** The decisions that stand, the earliest first. */
  kept: Decision[]
  erased: Decision[]
  isSetRemoved: (code: string) => boolean
  /** With its set, with its pupil, or alone. */
  isWorkRemoved: (work: Draft<'work-added'>) => boolean
}

export function erasureIn(stored: readonly Decision[]): Erasure {
  const withdrawn = new Set(byKind(stored).withdrawn.flatMap(({ decisions }) => decisions))
  const standing = stored.filter(({ id }) => !withdrawn.has(id)).sort(byTime)
  const all = byKind(standing)
  const sets = latest([...all['set-added'], ...all['set-removed']].sort(byTime), ({ set }) => set)
  const runs = latest(all['work-removed'], workKey)
  const pupils = latest(all['pupil-removed'], ({ pupil }) => pupil)

  const isSetRemoved = (code: string): boolean => sets.get(code)?.kind === 'set-removed'
  const isAfterRemoval = (pupil: string, time: number): boolean => time > (pupils.get(pupil)?.at ?? -1)
  function isWorkRemoved(work: Draft<'work-added'>): boolean {
    const { isRemoved = false, at = 0 } = runs.get(workKey(work)) ?? {}
    // Work that was collected again counts as begun then.
    const begun = Math.max(work.started * MINUTE_MS, at)
    return isRemoved || isSetRemoved(work.set) || !isAfterRemoval(work.pupil, begun)
  }

  // Two computers may each have added one run.
  const work = distinct(
    all['work-added'].filter((each) => !isWorkRemoved(each)),
    workKey,
  )
  const keys = new Set(work.map(workKey))
  const lines = all['pupil-listed'].filter(({ pupil, at }) => isAfterRemoval(pupil, at))
  const named = new Set<Decision>([...work, ...lines])
  const gifts = all['work-given'].filter((each) => keys.has(workKey(each)))
  const rootOf = followJoins(all)
  const known = new Set([...work, ...lines, ...gifts].map(({ pupil }) => rootOf(pupil)))

  function isKept(decision: Decision): boolean {
    if (decision.kind === 'pupil-listed' || decision.kind === 'work-added') return named.has(decision)
    if (decision.kind === 'pupil-renamed') return known.has(rootOf(decision.pupil))
    const isTombstone = decision.kind === 'set-removed' || decision.kind === 'work-removed'
    return isTombstone || !('set' in decision && isSetRemoved(decision.set))
  }
  const erased = stored.filter((each) => withdrawn.has(each.id) || !isKept(each))
  return { kept: erased.length > 0 ? standing.filter(isKept) : standing, erased, isSetRemoved, isWorkRemoved }
}
