/** A class as one player sees it: a column for each set, with a cell for each pupil. */
import { locale } from '../../../shared/messages'
import type { Assessment, SetView } from '../../../shared/views/class'
import type { Absence, AttemptView, Headcount, Overview } from '../../../shared/views/class-results'
import type { PupilStanding, PupilView, WorkQuestion } from '../../../shared/views/class-results'
import { labelsFor, nameKey } from '../../engine/name'
import { assess } from '../grading/assess'
import type { Graded } from '../grading/grade'
import { groupBy } from '../group-by'
import { attemptIdOf, attemptsIn } from '../hand-in/attempts'
import { MINUTE_MS, type HandIn } from '../hand-in/format'
import { isAlike } from '../roster/names'
import type { Pupil } from '../roster/pupil'
import type { Roster } from '../roster/roster'
import type { SetOrClass } from '../roster/school'
import type { SchoolClass } from '../roster/school-class'
import type { ClassSet } from '../roster/sets'
import { isSeenBy } from '../store/decisions'
import type { ClassStore } from '../store/store'
import type { ClassTools } from '../tools'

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
}

export interface Gradebook {
  overview: Overview
  columns: SetColumn[]
  views: Map<Pupil, PupilView>
}

/** A class's pages are drawn again after each edit, and judging a strategy takes a while. */
const assessments = new WeakMap<HandIn, Assessment & { id: string }>()

/** Null if the player does not see it. Its hand-ins must have been graded. */
export function gradebookOf(of: SetOrClass, { store, player }: ClassTools): Gradebook | null {
  const home = store.school.homeOf(player(), of)
  if (!home) return null
  const { id, name, bySurname } = home
  const [sets, isKept] = [store.school.shownBy(player(), of), isSeenBy(home, player())]
  const views = viewsOf(home, player())
  const columns = sets.map((set) => columnOf(set, home.roster, views, store))
  const questions = isKept ? sets.flatMap((set) => questionsIn(set, home.roster, views)) : []
  const [pupils, hidesNames] = [[...views.values()], sets.some((set) => set.hidesNames)]
  return {
    overview: { class: { id, name }, isKept, pupils, bySurname, hidesNames, questions },
    columns,
    views,
  }
}

/** In the class's order. */
function viewsOf(home: SchoolClass, player: string): Gradebook['views'] {
  const { compare } = new Intl.Collator(locale(), { numeric: true })
  const numberOf = (pupil: Pupil): number => home.roster.numbers.get(pupil) ?? 0
  const byName = (one: Pupil, other: Pupil): number =>
    (home.bySurname ? compare(surnameOf(one), surnameOf(other)) : 0) ||
    compare(one.name, other.name) ||
    compare(one.studentId ?? one.email ?? '', other.studentId ?? other.email ?? '') ||
    numberOf(one) - numberOf(other)
  const pupils = home.pupilsOf(player).sort(byName)
  const labels = labelsFor(pupils.map(({ name }) => name))
  const namesakes = groupBy(pupils, ({ name }) => nameKey(name))
  return new Map(
    pupils.map((pupil, index) => {
      const { id, name, studentId, email, work } = pupil
      const other = work.findLast((each) => !isAlike(each.name, name))
      const detail = (namesakes.get(nameKey(name))?.[1] && (studentId ?? email ?? other?.name)) ?? null
      return [pupil, { id, name: labels[index] ?? name, number: numberOf(pupil), studentId, email, detail }]
    }),
  )
}

function columnOf(set: ClassSet, roster: Roster, views: Gradebook['views'], store: ClassStore): SetColumn {
  const offered = new Set(set.work.flatMap((work) => roster.doubts.get(work) ?? []))
  const handIns = groupBy(store.handInsOf(set.code), ({ runTag }) => runTag)
  const headcount = { 'got-it': 0, nearly: 0, 'not-yet': 0, unclear: 0, missing: 0, waiting: 0 }
  const cells = [...views].map(([pupil, view]): Cell => {
    const own = pupil.work
      .filter((work) => work.set === set.code)
      .flatMap(({ run }) => handIns.get(run) ?? [])
    const attempts = attemptsIn(own, set.chosenAttempts).flatMap(({ handIn, ...place }) => {
      const graded = store.handIns.grades.get(handIn)
      if (!graded) return []
      const assessment = assessments.get(handIn) ?? { ...assess(handIn, graded), id: attemptIdOf(handIn) }
      assessments.set(handIn, assessment)
      return { handIn, graded, view: { ...assessment, ...place, run: handIn.runTag } }
    })
    const counted = attempts.find((attempt) => attempt.view.counts)
    const reason = counted ? null : roster.absenceOf(pupil, set)
    const absence = reason === 'missing' && offered.has(pupil) ? 'waiting' : reason
    const isExpected = absence !== 'excused' && absence !== 'joined-later'
    const standing = isExpected ? (absence ?? counted?.view.attainment ?? 'unclear') : null
    if (standing) headcount[standing]++
    return { pupil: view, attempts, counted, absence, standing }
  })
  return { set: set.view, cells, headcount }
}

function questionsIn(set: ClassSet, { doubts }: Roster, views: Gradebook['views']): WorkQuestion[] {
  const waiting = set.work.filter((work) => doubts.has(work))
  waiting.sort((one, other) => one.at - other.at || one.started - other.started || one.run - other.run)
  return waiting.map((work) => {
    const candidates = [...views].flatMap(([pupil, view]) => (doubts.get(work)?.includes(pupil) ? view : []))
    return { set: set.view, run: work.run, name: work.name, startedAt: work.started * MINUTE_MS, candidates }
  })
}

/** The list's, while the name still has it. Otherwise the name's last word. */
function surnameOf({ name, surname }: Pupil): string {
  return surname !== null && name.includes(surname) ? surname : (name.split(' ').at(-1) ?? name)
}
