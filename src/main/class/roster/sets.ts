/** The sets, as they follow from the decisions. */
import type { SetView } from '../../../shared/views/class'
import { makeSetCode, parseSetCode } from '../../engine/codes'
import { groupBy, latest } from '../group-by'
import { byTime, type Decision, type Decisions, type Work } from '../store/decisions'

export interface ClassSet {
  code: string
  view: SetView
  madeAt: number
  /** Its teacher. Null for one that every player sees. */
  player: string | null
  /** What put it in its class. Without one, its class follows from who handed it in. */
  move: Decision<'set-moved'> | undefined
  hidesNames: boolean
  chosenAttempts: string[]
  work: Work[]
}

export function setsIn(decisions: Decisions): ClassSet[] {
  const codeOf = ({ set }: { set: string }): string => set
  const names = latest(decisions['set-named'], codeOf)
  const moves = groupBy(decisions['set-moved'], codeOf)
  const hidings = latest(decisions['names-hidden'], codeOf)
  const choices = groupBy(decisions['attempt-chosen'], codeOf)
  const work = groupBy(decisions['work-added'], codeOf)
  const sets = [...groupBy(decisions['set-added'], codeOf)].flatMap(([code, additions]) => {
    const coded = parseSetCode(code)
    // Only an edited file or backup holds a code that is not written as HiLo writes it.
    if (!coded || makeSetCode(coded) !== code) return []
    const claims = [...additions, ...(moves.get(code) ?? [])].sort(byTime)
    const player = claims.findLast((each) => each.player !== null)?.player ?? null
    return {
      code,
      view: { ...coded, code, name: names.get(code)?.name ?? null },
      madeAt: Math.min(...additions.map(({ madeAt }) => madeAt)),
      player,
      move: moves.get(code)?.findLast((each) => each.player === player),
      hidesNames: hidings.get(code)?.areHidden ?? false,
      chosenAttempts: choices.get(code)?.map(({ attempt }) => attempt) ?? [],
      work: work.get(code) ?? [],
    }
  })
  return sets.sort(byAge)
}

export function byAge(one: ClassSet, other: ClassSet): number {
  return one.madeAt - other.madeAt || (one.code < other.code ? -1 : 1)
}
