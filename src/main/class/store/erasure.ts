/**
 * What was withdrawn or removed. A removal holds no name and stays as a tombstone, so it erases the same things again
 * whenever a stale copy brings them back.
 */
import { MINUTE_MS } from '../hand-in/format'
import { byKind, byTime, followJoins, latest, senderOf, workKey } from './decisions'
import type { ClassData, Decision, Decisions, Receipt } from './decisions'

export interface Removals {
  hasSet: (code: string) => boolean
  hasWork: (work: Receipt) => boolean
  hasLine: (line: Decision<'pupil-listed'>) => boolean
}

export function removalsIn(decisions: Decisions): Removals {
  const sets = latest([...decisions['set-added'], ...decisions['set-removed']].sort(byTime), ({ set }) => set)
  const runs = latest(decisions['work-removed'], workKey)
  const pupils = new Map(
    decisions['pupil-removed'].flatMap(({ lines, senders, at }) =>
      [...lines, ...senders].map((id) => [id, at]),
    ),
  )
  return {
    hasSet: (code) => sets.get(code)?.kind === 'set-removed',
    hasWork(work) {
      const [run, removedAt = -1] = [runs.get(workKey(work)), pupils.get(senderOf(work))]
      return run?.isRemoved === true || Math.max(work.started * MINUTE_MS, run?.at ?? 0) <= removedAt
    },
    hasLine: ({ pupil, at }) => at <= (pupils.get(pupil) ?? -1),
  }
}

export function withoutErased(data: ClassData): ClassData {
  const withdrawn = new Set(
    data.decisions.flatMap((each) => (each.kind === 'withdrawn' ? each.decisions : [])),
  )
  const standing = data.decisions.filter(({ id }) => !withdrawn.has(id)).sort(byTime)
  const all = byKind(standing)
  const removals = removalsIn(all)
  const receipts = data.receipts.filter((each) => !removals.hasSet(each.set) && !removals.hasWork(each))

  const work = new Set(receipts.map(workKey))
  const rootOf = followJoins(all)
  const known = new Set([
    ...receipts.map(senderOf),
    ...all['pupil-listed'].filter((line) => !removals.hasLine(line)).map(({ pupil }) => pupil),
    ...all['work-given'].filter((each) => work.has(workKey(each))).map(({ pupil }) => pupil),
  ])
  const pupils = new Set(Array.from(known, rootOf))

  function isKept(decision: Decision): boolean {
    if (decision.kind === 'pupil-listed') return !removals.hasLine(decision)
    if (decision.kind === 'pupil-renamed') return pupils.has(rootOf(decision.pupil))
    const isTombstone = decision.kind === 'set-removed' || decision.kind === 'work-removed'
    return isTombstone || !('set' in decision && removals.hasSet(decision.set))
  }
  return { decisions: standing.filter(isKept), receipts }
}
