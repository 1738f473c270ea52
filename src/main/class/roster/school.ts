import type { SetView } from '../../../shared/views/class'
import { makeSetCode, type CodedSet } from '../../engine/codes'
import { type ClassData, type Decisions, type Receipt } from '../store/decisions'
import { removalsIn, withoutErased, type Removals } from '../store/erasure'
import { classesIn, isSeenBy, type ClassSet, type SchoolClass } from './classes'
import { rosterOf, type Pupil, type Roster } from './roster'

/** Every class on this computer, as a pure function of what is stored, and what each player may see of it. */
export class School {
  readonly data: ClassData
  readonly decisions: Decisions
  readonly removals: Removals
  readonly sets: ReadonlyMap<string, ClassSet>
  readonly classes: ReadonlyMap<string, SchoolClass>
  readonly #rosters = new Map<SchoolClass, Roster>()

  constructor(stored: ClassData) {
    this.data = withoutErased(stored)
    const { decisions, sets, classes } = classesIn(this.data)
    this.decisions = decisions
    this.removals = removalsIn(decisions)
    this.sets = sets
    this.classes = classes
  }

  /** As it would be with some more. */
  with({ decisions = [], receipts = [] }: Partial<ClassData>): School {
    return new School({
      decisions: [...this.data.decisions, ...decisions],
      receipts: [...this.data.receipts, ...receipts],
    })
  }

  roster(schoolClass: SchoolClass): Roster {
    const roster = this.#rosters.get(schoolClass) ?? rosterOf(schoolClass, this.decisions)
    this.#rosters.set(schoolClass, roster)
    return roster
  }

  /** The receipt with its pupil's hidden number. */
  numbered(receipt: Receipt): Receipt {
    const home = this.classes.get(this.sets.get(receipt.set)?.classId ?? '')
    return { ...receipt, number: (home && this.roster(home).owners.get(receipt)?.number) ?? 0 }
  }

  setOf(player: string, code: string): ClassSet | undefined {
    const set = this.sets.get(code)
    return set && isSeenBy(set, player) ? set : undefined
  }

  /** Those that the player keeps or has a set in, with that of the latest set first. */
  classesOf(player: string): SchoolClass[] {
    const latest = ({ sets }: SchoolClass): number =>
      sets.findLast((set) => isSeenBy(set, player))?.madeAt ?? -1
    return [...this.classes.values()]
      .filter((each) => latest(each) >= 0 || (isSeenBy(each, player) && each.listed.length > 0))
      .sort((one, other) => latest(other) - latest(one) || (one.id < other.id ? -1 : 1))
  }

  /** Those of them whose pupils the player may edit. */
  keptBy(player: string): SchoolClass[] {
    return this.classesOf(player).filter((each) => isSeenBy(each, player))
  }

  /** Those with work in the sets that the player sees, and those on the list if the class is the player's. */
  pupilsOf(player: string, schoolClass: SchoolClass): Pupil[] {
    const { pupils } = this.roster(schoolClass)
    if (isSeenBy(schoolClass, player)) return pupils
    return pupils.filter(({ work }) => work.some(({ set }) => this.setOf(player, set)))
  }

  get teachers(): string[] {
    return [
      ...new Set([...this.sets.values(), ...this.classes.values()].flatMap(({ player }) => player ?? [])),
    ]
  }

  viewOf(set: CodedSet, code = makeSetCode(set)): SetView {
    const { mode, bound, chooser, games, help, sameNumbers, holdsFeedback, lessons, chapters } = set
    const options = { mode, bound, chooser, games, help, sameNumbers, holdsFeedback, lessons, chapters }
    return { ...options, code, name: this.sets.get(code)?.name ?? null }
  }
}
