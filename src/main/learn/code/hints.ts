/** Finds the line to hint at, by comparing with searches that work. It never decides whether a search passes. */
import { CORRECT, gapsOf, withFills } from '../../../shared/learn-program'
import type { Fills, Gap, Program, Statement } from '../../../shared/learn-program'
import type { SearchTask } from '../../../shared/views/learn-code'
import { faultIn, smallestFailure } from './judge'
import { compile, run } from './run'

/** The first line that is out of place or left out. */
export function misplacedLine({ lines }: Program): Statement | undefined {
  // The two ends may be marked in either order.
  const [low, high, ...rest] = CORRECT.lines
  const right = lines[0]?.statement === 'high' ? [high, low, ...rest] : CORRECT.lines
  const index = right.findIndex(
    (line, each) => line?.statement !== lines[each]?.statement || line?.depth !== lines[each]?.depth,
  )
  const [found, wanted, following] = [lines[index], right[index], right[index + 1]]
  // A line that only stands where another was skipped is not the one to blame.
  return (found && found.statement !== following?.statement ? found : wanted)?.statement
}

/** `high` on the last card in play, and one past it. */
const STYLES: Fills[] = [
  { ...CORRECT.fills, onMatch: 'high = mid - 1' },
  { ...CORRECT.fills, onMatch: 'high = mid', high: 'len(cards)', loop: 'low < high', goLeft: 'mid' },
]
const ENDINGS: Record<SearchTask, Fills> = {
  find: {},
  first: { missing: 'answer' },
  place: { missing: 'low' },
}

/** A gap that differs from the nearest search that works. One that fixes the case on show comes first. */
export function faultyGap(program: Program, task: SearchTask): Gap | undefined {
  const gaps = gapsOf(program)
  const failure = smallestFailure(compile(program), task)
  const borrowing = (into: Program, from: Program, gap: Gap): Program =>
    withFills(into, { [gap]: from.fills[gap] })

  const [nearest] = STYLES.map((style) => {
    let right = withFills(program, { ...style, ...ENDINGS[task] })
    const differing = (): Gap[] => gaps.filter((gap) => right.fills[gap] !== program.fills[gap])
    for (const gap of differing()) {
      const closer = borrowing(right, program, gap)
      if (!smallestFailure(compile(closer), task)) right = closer
    }
    return { right, changes: differing() }
  }).sort((one, other) => one.changes.length - other.changes.length)
  if (!nearest || !failure) return undefined

  const fixes = (gap: Gap): boolean =>
    !faultIn(run(borrowing(program, nearest.right, gap), failure.cards, failure.target), failure)
  return nearest.changes.find(fixes) ?? nearest.changes[0]
}
