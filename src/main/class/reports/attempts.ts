/** How the hand-ins of one pupil in one set stand to each other. */
import { isDeepStrictEqual } from 'node:util'
import { tagOf } from '../hand-in/dealing'
import { groupBy } from '../group-by'
import { hasWork, packHandIn, type HandIn } from '../hand-in/format'

export interface SetAttempt {
  handIn: HandIn
  number: number
  counts: boolean
}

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
  const inOrder = handIns.toSorted(byText)
  return groupBy(inOrder, ({ runTag }) => runTag).flatMap(([, run]) =>
    run.reduce<HandIn[]>(
      (kept, handIn) =>
        kept.some((other) => includes(other, handIn))
          ? kept
          : [...kept.filter((other) => !includes(handIn, other)), handIn],
      [],
    ),
  )
}

/** The earliest first, and that one counts unless the teacher has chosen another. */
export function attemptsIn(handIns: readonly HandIn[], chosenAttempts: Record<string, number>): SetAttempt[] {
  const inOrder = handIns.toSorted(
    (one, other) => one.started - other.started || one.attempt - other.attempt || byText(one, other),
  )
  const withWork = inOrder.filter(hasWork)
  const shown = withWork.length > 0 ? withWork : inOrder.slice(0, 1)
  const [counted] = shown.toSorted(
    (one, other) => chosenAt(other, chosenAttempts) - chosenAt(one, chosenAttempts),
  )
  let number = 0
  return shown.map((handIn) => ({
    handIn,
    number: (number = Math.max(number + 1, handIn.attempt)),
    counts: handIn === counted,
  }))
}

/** An order that is the same on every computer. */
function byText(one: HandIn, other: HandIn): number {
  return packHandIn(one) < packHandIn(other) ? -1 : 1
}

/** A choice passes to a longer hand-in from the same run, unless that run has the chosen one too. */
function chosenAt(handIn: HandIn, chosen: Record<string, number>): number {
  const ofRun = Object.entries(chosen).filter(([id]) => id.startsWith(`${handIn.runTag} `))
  return Math.max(0, ...ofRun.map(([id, at]) => (id === attemptIdOf(handIn) ? at : at - 0.5)))
}
