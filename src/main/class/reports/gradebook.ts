/** A class as one player sees it: a column for each set, with a cell for each pupil. */
import { locale } from '../../../shared/messages'
import type { SetView } from '../../../shared/views/class'
import type { Absence, AttemptView, Headcount } from '../../../shared/views/class-results'
import type { PupilStanding, PupilView, WorkQuestion } from '../../../shared/views/class-results'
import { labelsFor, nameKey } from '../../engine/name'
import { assess } from '../grading/assess'
import type { Graded } from '../grading/grade'
import { groupBy } from '../group-by'
import { attemptIdOf, attemptsIn } from '../hand-in/attempts'
import { MINUTE_MS, type HandIn } from '../hand-in/format'
import { isAlike } from '../roster/names'
import type { Pupil } from '../roster/pupil'
import type { PlacedSet } from '../roster/school'
import type { SchoolClass } from '../roster/school-class'
import type { ClassStore } from '../store/store'

export interface MarkedAttempt {
  handIn: HandIn
  graded: Graded
  view: AttemptView
}

/** It has either attempts or an absence. */
export interface Cell {
  pupil: PupilView
  attempts: MarkedAttempt[]
  counted: MarkedAttempt | undefined
  absence: Absence | null
  /** Null for a pupil of whom no work is expected. */
  standing: PupilStanding | null
}

export interface SetColumn {
  set: SetView
  cells: Cell[]
  headcount: Headcount
  questions: WorkQuestion[]
}

/** In the class's order. */
export function pupilViewsOf(home: SchoolClass, player: string): Map<Pupil, PupilView> {
  const { compare } = new Intl.Collator(locale(), { numeric: true })
  const numberOf = (pupil: Pupil): number => home.roster.numbers.get(pupil) ?? 0
  const keys = [home.bySurname ? surnameOf : () => '', ({ name }: Pupil) => name, detailOf]
  const pupils = home
    .pupilsOf(player)
    .sort(
      (one, other) =>
        keys.reduce((order, key) => order || compare(key(one), key(other)), 0) ||
        numberOf(one) - numberOf(other),
    )
  const labels = labelsFor(pupils.map(({ name }) => name))
  const namesakes = groupBy(pupils, ({ name }) => nameKey(name))
  return new Map(
    pupils.map((pupil, index) => {
      const { id, name, studentId, email, work } = pupil
      const other = work.findLast((each) => !isAlike(each.name, name))
      const typedName = (namesakes.get(nameKey(name))?.[1] && other?.name) ?? null
      return [
        pupil,
        { id, name: labels[index] ?? name, number: numberOf(pupil), studentId, email, typedName },
      ]
    }),
  )
}

/** Its hand-ins must have been graded. */
export function columnOf(set: PlacedSet, pupils: Map<Pupil, PupilView>, store: ClassStore): SetColumn {
  const { doubts, absenceOf } = set.home.roster
  const waiting = set.work.filter((work) => doubts.has(work))
  const offered = new Set(waiting.flatMap((work) => doubts.get(work) ?? []))
  const handIns = groupBy(store.handInsOf(set.code), ({ runTag }) => runTag)
  const headcount = { 'got-it': 0, nearly: 0, 'not-yet': 0, unclear: 0, missing: 0, waiting: 0 }

  const cells = [...pupils].map(([pupil, view]): Cell => {
    const own = pupil.work.flatMap((work) => (work.set === set.code && handIns.get(work.run)) || [])
    const attempts = attemptsIn(own, set.chosenAttempts).flatMap(({ handIn, ...place }) => {
      const [graded, id, run] = [store.handIns.grades.get(handIn), attemptIdOf(handIn), handIn.runTag]
      return graded ? { handIn, graded, view: { ...assess(handIn, graded), ...place, id, run } } : []
    })
    const counted = attempts.find((attempt) => attempt.view.counts)
    const reason = counted ? null : absenceOf(pupil, set)
    const absence = reason === 'missing' && offered.has(pupil) ? 'waiting' : reason
    const isExpected = absence !== 'excused' && absence !== 'joined-later'
    const standing = isExpected ? (absence ?? counted?.view.attainment ?? 'unclear') : null
    if (standing) headcount[standing]++
    return { pupil: view, attempts, counted, absence, standing }
  })
  const questions = waiting
    .sort((one, other) => one.at - other.at || one.started - other.started || one.run - other.run)
    .map((work) => {
      const candidates = [...pupils].flatMap(([pupil, view]) =>
        doubts.get(work)?.includes(pupil) ? view : [],
      )
      return {
        set: set.view,
        run: work.run,
        name: work.name,
        startedAt: work.started * MINUTE_MS,
        candidates,
      }
    })
  return { set: set.view, cells, headcount, questions }
}

/** The list's, while the name still has it. Otherwise the name's last word. */
function surnameOf({ name, surname }: Pupil): string {
  return surname !== null && name.includes(surname) ? surname : (name.split(' ').at(-1) ?? name)
}

function detailOf({ studentId, email }: Pupil): string {
  return studentId ?? email ?? ''
}
