/** Who improved, who needs help and who is missing, over a class's sets. */
import type { Assessment } from '../../../shared/views/class'
import type { ClassListing, ClassProgress, Milestone } from '../../../shared/views/class-results'
import type { ProgressCell, PupilStanding } from '../../../shared/views/class-results'
import { groupBy } from '../group-by'
import type { SchoolClass } from '../roster/school-class'
import type { Gradebook, SetColumn } from './gradebook'

export type ProgressTable = Pick<ClassProgress, 'sets' | 'rows' | 'latest' | 'first'>

const RISING: (PupilStanding | null | undefined)[] = ['not-yet', 'nearly', 'got-it']

export function progressOf({ columns, overview }: Gradebook): ProgressTable {
  // A set that nobody has handed in yet would only say that everyone is missing.
  const begun = columns.filter(({ cells }) => cells.some(({ counted }) => counted))
  const latest = begun.at(-1)
  // Finishing lessons and searching well are two things, so one is never the measure of the other.
  const hasGames = (column?: SetColumn): boolean => column?.set.games !== 0
  const earlier = begun.slice(0, -1).filter((column) => hasGames(column) === hasGames(latest))
  const milestoneOf = (column: SetColumn | undefined): Milestone | null =>
    column ? { set: columns.indexOf(column), headcount: column.headcount } : null

  const rows = overview.pupils.map((pupil, index) => {
    const { standing = null, counted } = latest?.cells[index] ?? {}
    const start = earlier.map(({ cells }) => cells[index]?.standing).find((each) => RISING.includes(each))
    const own = columns.flatMap(({ cells }) => cells[index] ?? [])
    return {
      pupil,
      cells: own.map((cell) => (cell.counted ? progressIn(cell.counted.view) : (cell.absence ?? 'missing'))),
      standing,
      guidance: counted?.view.guidance ?? null,
      hasImproved: !!start && RISING.indexOf(standing) > RISING.indexOf(start),
    }
  })
  return {
    sets: columns.map(({ set }) => set),
    rows,
    latest: milestoneOf(latest),
    first: milestoneOf(earlier[0]),
  }
}

export function progressIn({ attainment, lessons, chapters }: Assessment): ProgressCell {
  const lessonsDone = lessons.filter(({ done, steps }) => done === steps).length
  return { attainment, lessonsDone, stars: chapters.reduce((sum, each) => sum + each, 0) }
}

/** How many have handed in each set. It reads no hand-in, so that Class opens at once. */
export function listingOf(home: SchoolClass, player: string): ClassListing {
  const { doubts, absenceOf } = home.roster
  const pupils = home
    .pupilsOf(player)
    .map((pupil) => ({ pupil, work: groupBy(pupil.work, ({ set }) => set) }))
  const sets = home.setsOf(player).map((set) => {
    const absent = pupils.filter(({ work }) => !work.has(set.code))
    const missing = absent.filter(({ pupil }) => absenceOf(pupil, set) === 'missing').length
    const waiting = set.work.filter((work) => doubts.has(work)).length
    const handedIn = pupils.length - absent.length + waiting
    return {
      set: set.view,
      madeAt: set.madeAt,
      handedIn,
      expected: handedIn + Math.max(0, missing - waiting),
    }
  })
  return { id: home.id, name: home.name, pupils: pupils.length, sets: sets.reverse() }
}
