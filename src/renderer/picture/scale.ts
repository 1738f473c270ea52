/** Which numbers the width of a number line stands for. */
import { contains, extentOf, intersect, sizeOf, type Spans } from '../../shared/spans'
import type { TurnView } from '../../shared/views/play'
import type { Span } from '../../shared/vocabulary'

export interface Stair {
  /** Null for the start. */
  turn: TurnView | null
  left: Spans
  scale: Span
  zoomsIn: boolean
}

export const MOST_TILES = 100
/** A line is drawn to a new scale once what was possible is this much narrower than it. */
const ZOOM_AT = 12

/** Each step's scale holds all that was possible before it, so that the guess is seen to cut something off. */
export function stepsOf(bound: number, turns: readonly TurnView[]): Stair[] {
  let step: Stair = { turn: null, left: [[1, bound]], scale: [1, bound], zoomsIn: false }
  const steps = [step]
  for (const turn of turns) {
    const zoomsIn = bound > MOST_TILES && isSliver(step.left, step.scale)
    step = {
      turn,
      left: turn.left ?? [],
      scale: zoomsIn ? withNeighbours(extentOf(step.left), bound) : step.scale,
      zoomsIn,
    }
    steps.push(step)
  }
  return steps
}

/** The guesses that closed in stand just outside what is possible. */
function withNeighbours([from, to]: Span, bound: number): Span {
  return [Math.max(1, from - 1), Math.min(bound, to + 1)]
}

function isSliver(spans: Spans, scale: Span): boolean {
  return sizeOf(spans) > 1 && sizeOf([extentOf(spans)]) * ZOOM_AT < sizeOf([scale])
}

export function hundredsIn(bound: number): Span[] {
  return Array.from({ length: Math.ceil(bound / MOST_TILES) }, (_, index) => [
    index * MOST_TILES + 1,
    Math.min(bound, (index + 1) * MOST_TILES),
  ])
}

/** The tiles that the next guess is likeliest to be on. */
export function hundredToShow(
  bound: number,
  possible: Spans | null,
  marked: number | null,
  lastGuess = 1,
): Span {
  const around = possible && hundredAround(possible, bound)
  const hundreds = around ? [around, ...hundredsIn(bound)] : hundredsIn(bound)
  if (marked !== null) return hundreds.find((each) => contains([each], marked)) ?? [1, MOST_TILES]
  const open = hundreds.filter((each) => !possible || intersect(possible, [each]).length > 0)
  return around ?? open.find(([, last]) => last >= lastGuess) ?? open[0] ?? [1, MOST_TILES]
}

/** The hundred numbers round what is possible, in whole rows of twenty, or null if it is spread wider. */
export function hundredAround(possible: Spans, bound: number): Span | null {
  if (possible.length === 0) return null
  const [least, greatest] = extentOf(possible)
  const rowsBefore = Math.round((least + greatest - MOST_TILES) / 2 / 20)
  const from = 20 * Math.max(0, Math.min(rowsBefore, Math.ceil((bound - MOST_TILES) / 20))) + 1
  const to = Math.min(bound, from + MOST_TILES - 1)
  return from <= least && greatest <= to ? [from, to] : null
}

/** Where the middle of a number lies on a scale, from 0 to 1. */
export function placeOf(number: number, scale: Span): number {
  return (number - scale[0] + 0.5) / sizeOf([scale])
}
