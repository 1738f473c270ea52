/** A class as one player sees it: a line for each pupil, with their attempts at each set. */
import { locale } from '../../../shared/messages'
import type { SetView } from '../../../shared/views/class'
import type { Absence, AttemptView, Headcount, Overview } from '../../../shared/views/class-results'
import type { PupilStanding, PupilView, WorkQuestion } from '../../../shared/views/class-results'
import { labelsFor, nameKey } from '../../engine/name'
import type { Graded } from '../grading/grade'
import type { Grader } from '../grading/grader'
import { groupBy } from '../group-by'
import { MINUTE_MS, type HandIn } from '../hand-in/format'
import { isSeenBy, type ClassSet, type SchoolClass } from '../roster/classes'
import { isAlike } from '../roster/names'
import type { Doubt, Pupil, Roster } from '../roster/roster'
import type { ClassStore } from '../store/store'
import { attemptIdOf, attemptsIn } from './attempts'

export interface MarkedAttempt {
  handIn: HandIn
  graded: Graded
  view: AttemptView
}

/** One set's part of the gradebook, by the IDs of the pupils. Each has either attempts or an absence. */
export interface SetColumn {
  set: SetView
  /** Empty for one whose work awaits grading. */
  attempts: Map<string, MarkedAttempt[]>
  absences: Map<string, Absence>
}

export class Gradebook {
  readonly roster: Roster
  /** The earliest first. */
  readonly sets: ClassSet[]
  /** In the class's order. */
  readonly pupils: PupilView[]

  constructor(
    private readonly store: ClassStore,
    private readonly grader: Grader,
    private readonly player: string,
    readonly schoolClass: SchoolClass,
  ) {
    this.roster = store.school.roster(schoolClass)
    this.sets = schoolClass.sets.filter((set) => isSeenBy(set, player))

    const { compare } = new Intl.Collator(locale(), { numeric: true })
    const bySurname = (one: Pupil, other: Pupil): number =>
      schoolClass.bySurname ? compare(surnameOf(one), surnameOf(other)) : 0
    const members = store.school
      .pupilsOf(player, schoolClass)
      .toSorted(
        (one, other) => bySurname(one, other) || compare(one.name, other.name) || byDetails(one, other),
      )
    const labels = labelsFor(members.map(({ name }) => name))
    const namesakes = new Map(groupBy(members, ({ name }) => nameKey(name)))
    this.pupils = members.map(({ id, name, number, studentId, email, work }, index) => ({
      id,
      number,
      studentId,
      email,
      typedName: namesakes.get(nameKey(name))?.[1]
        ? (work.findLast((each) => !isAlike(each.name, name))?.name ?? null)
        : null,
      name: labels[index] ?? name,
    }))
  }

  /** Of the set with this code, or of all. */
  overview(code?: string): Overview {
    const { id, name, bySurname } = this.schoolClass
    const [sets, isKept] = [this.#setsOf(code), isSeenBy(this.schoolClass, this.player)]
    const questions = (isKept ? sets : []).flatMap((set) => this.#questionsIn(set))
    const hidesNames = sets.some((set) => set.hidesNames)
    return { class: { id, name }, isKept, bySurname, hidesNames, pupils: this.pupils, questions }
  }

  columns(code?: string): SetColumn[] {
    return this.#setsOf(code).map((set) => {
      const owners = new Map(set.work.map((work) => [work.run, this.roster.owners.get(work)]))
      const attempts = new Map(
        groupBy(this.store.handInsOf(set.code), ({ runTag }) => owners.get(runTag)).flatMap(([pupil, own]) =>
          pupil ? [[pupil.id, this.#marked(own, set)]] : [],
        ),
      )
      const absent = this.roster.pupils.filter(({ id }) => !attempts.has(id))
      const offered = new Set(this.#doubtsIn(set).flatMap(({ candidates }) => candidates))
      const absences = new Map(
        absent.map((pupil): [string, Absence] => {
          const absence = this.roster.absenceOf(pupil, set)
          return [pupil.id, absence === 'missing' && offered.has(pupil) ? 'waiting' : absence]
        }),
      )
      return { set: this.store.school.viewOf(set.coded, set.code), attempts, absences }
    })
  }

  /** How many hand-ins are in no column, because the teacher has yet to say whose they are. */
  countWaiting(code?: string): number {
    return this.#setsOf(code).flatMap((set) => this.#doubtsIn(set)).length
  }

  #doubtsIn({ code }: ClassSet): Doubt[] {
    return this.roster.doubts.filter(({ work }) => work.set === code)
  }

  #setsOf(code: string | undefined): ClassSet[] {
    return this.sets.filter((set) => (code ?? set.code) === set.code)
  }

  #marked(handIns: HandIn[], set: ClassSet): MarkedAttempt[] {
    return attemptsIn(handIns, set.chosenAttempts).flatMap(({ handIn, number, counts }) => {
      const found = this.grader.resultOf(handIn)
      if (!found) return []
      const view = { ...found.assessment, id: attemptIdOf(handIn), run: handIn.runTag, number, counts }
      return { handIn, graded: found.graded, view }
    })
  }

  #questionsIn(set: ClassSet): WorkQuestion[] {
    return this.#doubtsIn(set)
      .sort(
        ({ work: one }, { work: other }) =>
          one.at - other.at || one.started - other.started || one.run - other.run,
      )
      .map(({ work: { run, name, started }, candidates }) => ({
        set: this.store.school.viewOf(set.coded, set.code),
        run,
        name,
        startedAt: started * MINUTE_MS,
        candidates: this.pupils.filter(({ id }) => candidates.some((each) => each.id === id)),
      }))
  }
}

export function countedIn({ attempts }: SetColumn, pupil: PupilView): MarkedAttempt | undefined {
  return attempts.get(pupil.id)?.find(({ view }) => view.counts)
}

/** Null for a pupil of whom no work is expected. */
export function standingIn(column: SetColumn, pupil: PupilView): PupilStanding | null {
  const absence = column.absences.get(pupil.id)
  if (absence) return absence === 'missing' || absence === 'waiting' ? absence : null
  return countedIn(column, pupil)?.view.attainment ?? 'unclear'
}

export function headcountIn(column: SetColumn, pupils: readonly PupilView[]): Headcount {
  const headcount = { 'got-it': 0, nearly: 0, 'not-yet': 0, unclear: 0, missing: 0, waiting: 0 }
  for (const standing of pupils.flatMap((pupil) => standingIn(column, pupil) ?? [])) headcount[standing]++
  return headcount
}

/** The list's, while the name still has it. Otherwise the name's last word. */
function surnameOf({ name, surname }: Pupil): string {
  return surname !== null && name.includes(surname) ? surname : (name.split(' ').at(-1) ?? name)
}

function byDetails(one: Pupil, other: Pupil): number {
  const [own = '', its = ''] = [one, other].map(({ studentId, email }) => studentId ?? email ?? '')
  return own.localeCompare(its, 'en', { numeric: true }) || one.number - other.number
}
