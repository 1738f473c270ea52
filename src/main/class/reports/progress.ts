/** Who improved, who needs help and who is missing, over a class's sets. */
import type { ClassProgress, Milestone, PupilView, PupilStanding } from '../../../shared/views/class-results'
import { countedIn, headcountIn, standingIn, type SetColumn } from './gradebook'

export type ProgressTable = Pick<ClassProgress, 'sets' | 'rows' | 'latest' | 'first'>

const RISING: (PupilStanding | null)[] = ['not-yet', 'nearly', 'got-it']

export function progressOf(columns: readonly SetColumn[], pupils: readonly PupilView[]): ProgressTable {
  // A set that nobody has handed in yet would only say that everyone is missing.
  const begun = columns.filter(({ attempts }) => attempts.size > 0)
  const latest = begun.at(-1)
  // Finishing lessons and searching well are two things, so one is never the measure of the other.
  const earlier = begun.slice(0, -1).filter(({ set }) => set.games > 0 === (latest?.set.games ?? 0) > 0)
  const milestoneOf = (column: SetColumn | undefined): Milestone | null =>
    column ? { set: columns.indexOf(column), headcount: headcountIn(column, pupils) } : null

  const rows = pupils.map((pupil) => {
    const standing = latest ? standingIn(latest, pupil) : null
    const start = earlier.map((column) => standingIn(column, pupil)).find((each) => RISING.includes(each))
    return {
      pupil,
      cells: columns.map((column) => {
        const absence = column.absences.get(pupil.id)
        if (absence) return absence
        const { attainment = null, lessons = [], chapters = [] } = countedIn(column, pupil)?.view ?? {}
        return {
          attainment,
          lessonsDone: lessons.filter(({ done, steps }) => done === steps).length,
          stars: chapters.reduce((sum, each) => sum + each, 0),
        }
      }),
      standing,
      guidance: (latest && countedIn(latest, pupil)?.view.guidance) ?? null,
      hasImproved: !!start && !!standing && RISING.indexOf(standing) > RISING.indexOf(start),
    }
  })
  return {
    sets: columns.map(({ set }) => set),
    rows,
    latest: milestoneOf(latest),
    first: milestoneOf(earlier[0]),
  }
}
