/** How the hand-ins of one pupil in one set stand to each other. */
import { isDeepStrictEqual } from 'node:util'
import { groupBy } from '../group-by'
import { tagOf } from './dealing'
import { hasWork, packHandIn, type HandIn } from './format'

/** A run that was copied, and then played in two ways, has two. */
export function attemptIdOf(handIn: HandIn): string {
  return `${handIn.runTag} ${tagOf(packHandIn(handIn))}`
}

/** Whether one hand-in has all the work of another, from the same run. */
export function includes(longer: HandIn, shorter: HandIn): boolean {
  const stars = longer.chapters.flat()
  return (
    longer.runTag === shorter.runTag &&
    shorter.games.every(({ turns }, index) => isDeepStrictEqual(turns, longer.games[index]?.turns)) &&
    shorter.lessons.every(({ done }, index) => done <= (longer.lessons[index]?.done ?? 0)) &&
    shorter.chapters.flat().every((each, index) => each <= (stars[index] ?? 0))
  )
}

/** Leaves out each that another includes. The order in which they came makes no difference. */
export function longestOf(handIns: readonly HandIn[]): HandIn[] {
  return [...groupBy(handIns.toSorted(byText), ({ runTag }) => runTag).values()].flatMap((run) =>
    run.reduce<HandIn[]>(
      (kept, handIn) =>
        kept.some((other) => includes(other, handIn))
          ? kept
          : [...kept.filter((other) => !includes(handIn, other)), handIn],
      [],
    ),
  )
}

/** The earliest first, and that one counts unless another is among the `chosen` IDs, of which the last is the latest. */
export function attemptsIn(
  handIns: readonly HandIn[],
  chosen: readonly string[],
): { handIn: HandIn; number: number; counts: boolean }[] {
  const inOrder = handIns.toSorted(
    (one, other) => one.started - other.started || one.attempt - other.attempt || byText(one, other),
  )
  const shown = inOrder.some(hasWork) ? inOrder.filter(hasWork) : inOrder.slice(0, 1)
  // A choice passes to a longer hand-in from the same run.
  const meantBy = (id: string): HandIn | undefined =>
    shown.find((each) => attemptIdOf(each) === id) ?? shown.find(({ runTag }) => id.startsWith(`${runTag} `))
  const counted = chosen.map(meantBy).findLast((each) => each) ?? shown[0]
  let number = 0
  return shown.map((handIn) => {
    number = Math.max(number + 1, handIn.attempt)
    return { handIn, number, counts: handIn === counted }
  })
}

/** An order that is the same on every computer. */
function byText(one: HandIn, other: HandIn): number {
  return packHandIn(one) < packHandIn(other) ? -1 : 1
}
