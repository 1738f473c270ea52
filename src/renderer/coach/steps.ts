import type { TurnView } from '../../shared/views/play'
import type { Span } from '../../shared/vocabulary'
import { sizeOf } from '../../shared/spans'

export interface Step {
  /** Null for the start. */
  turn: TurnView | null
  left: readonly Span[]
  /** The numbers that the full width of the bar stands for. */
  scale: Span
  zoomsIn: boolean
}

/** A bar is drawn to a new scale once the one above it is this much narrower than its own. */
const ZOOM_AT = 16

/** The rows of the staircase. */
export function stepsOf(bound: number, turns: readonly TurnView[]): Step[] {
  let step: Step = { turn: null, left: [[1, bound]], scale: [1, bound], zoomsIn: false }
  const steps = [step]
  for (const turn of turns) {
    const [first, last] = [step.left[0], step.left.at(-1)]
    const extent: Span = first && last ? [first[0], last[1]] : step.scale
    const zoomsIn = sizeOf([extent]) > 1 && sizeOf([extent]) * ZOOM_AT < sizeOf([step.scale])
    step = { turn, left: turn.left ?? [], scale: zoomsIn ? extent : step.scale, zoomsIn }
    steps.push(step)
  }
  return steps
}
