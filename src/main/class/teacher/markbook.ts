/** A class as one player sees it: a line for each pupil, with their attempts at each set. */
import { locale } from '../../../shared/messages'
import type { SetView } from '../../../shared/views/class'
import type {
  AttemptView,
  ClassLabel,
  Headcount,
  PupilView,
  PupilStanding,
} from '../../../shared/views/class-results'
import { labelsFor } from '../../engine/name'
import type { Graded } from '../grading/grade'
import { groupBy } from '../group-by'
import type { HandIn } from '../hand-in/format'
import { attemptIdOf, attemptsIn, tagKeyOf } from './attempts'
import { doubtsOf } from './enrol'
import type { Grader } from './grader'
import type { Register } from './register'
import type { Roster } from './roster'
import type { StoredSet } from './stored'

export interface MarkedAttempt {
  handIn: HandIn
  graded: Graded
  view: AttemptView
}

/** One set's part of the markbook. */
export interface SetColumn {
  set: SetView
  /** By the ID of the pupil. One who is missing has no entry, and one whose work awaits grading an empty one. */
  attempts: Map<string, MarkedAttempt[]>
}

export class Markbook {
  readonly class: ClassLabel
  readonly isKept: boolean
  readonly roster: Roster
  /** The earliest first. */
  readonly sets: StoredSet[]
  /** In the order of their names. */
  readonly pupils: PupilView[]

  constructor(
    private readonly register: Register,
    private readonly grader: Grader,
    player: string,
    classId: string,
  ) {
    this.class = register.sets.labelOf(classId)
    this.isKept = register.keptBy(player).includes(classId)
    this.roster = register.roster(classId)
    this.sets = register.sets.seenBy(player, classId)

    const { compare } = new Intl.Collator(locale(), { numeric: true })
    const members = register
      .membersOf(this.roster, player)
      .sort((one, other) => compare(one.name, other.name) || one.number - other.number)
    const labels = labelsFor(members.map(({ name }) => name))
    const ids = new Set(members.map(({ id }) => id))
    this.pupils = members.map(({ id, name, number }, index) => ({
      id,
      name: labels[index] ?? name,
      number,
      mayBe: doubtsOf(this.roster, id).filter((other) => ids.has(other)),
    }))
  }

  /** Those of the set with this code, or of all. */
  columns(code?: string): SetColumn[] {
    return this.sets
      .filter((set) => (code ?? set.code) === set.code)
      .flatMap((stored) => {
        const coded = this.register.sets.coded(stored.code)
        return coded
          ? { set: this.register.sets.viewOf(coded, stored.code), attempts: this.#attemptsAt(stored) }
          : []
      })
  }

  #attemptsAt(set: StoredSet): SetColumn['attempts'] {
    const byPupil = groupBy(
      this.register.handIns.of(set.code),
      (each) => this.roster.pupilOf(tagKeyOf(each))?.id ?? '',
    )
    return new Map(
      byPupil.map(([pupil, own]) => [
        pupil,
        attemptsIn(own, set).flatMap(({ handIn, number, counts }) => {
          const found = this.grader.resultOf(handIn)
          return found
            ? {
                handIn,
                graded: found.graded,
                view: { ...found.assessment, id: attemptIdOf(handIn), number, counts },
              }
            : []
        }),
      ]),
    )
  }
}

export function countedIn({ attempts }: SetColumn, pupil: PupilView): MarkedAttempt | undefined {
  return attempts.get(pupil.id)?.find(({ view }) => view.counts)
}

export function standingIn(column: SetColumn, pupil: PupilView): PupilStanding {
  return column.attempts.has(pupil.id) ? (countedIn(column, pupil)?.view.attainment ?? 'unclear') : 'missing'
}

export function headcountIn(column: SetColumn, pupils: readonly PupilView[]): Headcount {
  const headcount = { 'got-it': 0, nearly: 0, 'not-yet': 0, unclear: 0, missing: 0 }
  for (const pupil of pupils) headcount[standingIn(column, pupil)]++
  return headcount
}
