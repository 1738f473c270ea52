/**
 * Plans for the least total. Of any two pieces, one waits a turn for the other, which costs a guess for each of its
 * numbers. So the narrower should wait, and a plan's total is its pieces' own totals plus the narrower width of each pair.
 */
import { SIGHT } from './bands'
import type { Planner } from './runs'

export interface CuttingPlan {
  total: number
  /** How many of its pieces are as wide as a guess can see, and the widths of the others. */
  full: number
  narrow: readonly number[]
}

export const leastTotal: Planner<CuttingPlan[]> = {
  measure: 'average',
  none: [{ total: 0, full: 0, narrow: [] }],

  withPiece({ width, score }, rest) {
    const alone =
      width === SIGHT ? { total: score, full: 1, narrow: [] } : { total: score, full: 0, narrow: [width] }
    return rest.map((plan) => merge(plan, alone))
  },

  together(these, those) {
    const plans: CuttingPlan[] = []
    for (const one of these) for (const other of those) plans.push(merge(one, other))
    return plans
  },

  bestOf(ways) {
    let kept: CuttingPlan[] = []
    for (const plans of ways) {
      for (const plan of plans) {
        if (!isBeaten(plan, kept)) kept = [...kept.filter((other) => !beats(plan, other)), plan]
      }
    }
    return kept
  },

  score(these, those) {
    let least = Infinity
    for (const one of these) for (const other of those) least = Math.min(least, totalOfBoth(one, other))
    return least
  },
}

function merge(one: CuttingPlan, other: CuttingPlan): CuttingPlan {
  return {
    total: totalOfBoth(one, other),
    full: one.full + other.full,
    narrow: [...one.narrow, ...other.narrow],
  }
}

function totalOfBoth(one: CuttingPlan, other: CuttingPlan): number {
  let total = one.total + other.total + other.full * waitBeside(one, SIGHT)
  for (const width of other.narrow) total += waitBeside(one, width)
  return total
}

/** The waiting that one more piece of this width would add to a plan. */
function waitBeside({ full, narrow }: CuttingPlan, width: number): number {
  let wait = full * width
  for (const other of narrow) wait += Math.min(width, other)
  return wait
}

function isBeaten(plan: CuttingPlan, rivals: CuttingPlan[]): boolean {
  for (const rival of rivals) if (beats(rival, plan)) return true
  return false
}

/** Whether a plan is as good as another beside pieces of any width. Its lead is least at one of its own widths. */
function beats(plan: CuttingPlan, other: CuttingPlan): boolean {
  if (plan.total > other.total) return false
  for (const width of plan.narrow) if (waitBeside(plan, width) > waitBeside(other, width)) return false
  return true
}
