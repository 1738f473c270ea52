import { latest } from '../group-by'
import { isSeenBy, type Decision, type Decisions, type Work } from '../store/decisions'
import { fitsName } from './names'
import type { Pupil } from './pupil'
import { rosterOf, type Roster } from './roster'
import { byAge, type ClassSet } from './sets'

type Sender = Pick<Work, 'playerTag' | 'name'>

/** So many names in common are no longer chance. */
const SURE_NAMES = 3

export class SchoolClass {
  readonly name: string | null
  readonly player: string | null
  readonly bySurname: boolean
  readonly lines: Decision<'pupil-listed'>[]
  /** The earliest first. */
  readonly sets: ClassSet[] = []
  /** The tags and the names that it has seen. */
  readonly #tags = new Set<number>()
  readonly #names: Set<string>
  #roster: Roster | undefined

  /** Until it is named, it belongs to its `founder`. */
  constructor(
    readonly id: string,
    founder: string | null,
    private readonly decisions: Decisions,
  ) {
    const isOwn = (decision: { class: string }): boolean => decision.class === id
    const namings = decisions['class-named'].filter(isOwn)
    this.name = namings.at(-1)?.name ?? null
    this.player = namings.length > 0 ? (namings.findLast(({ player }) => player)?.player ?? null) : founder
    this.bySurname = decisions['class-sorted'].findLast(isOwn)?.bySurname ?? false
    this.lines = decisions['pupil-listed'].filter(isOwn)
    this.#names = new Set(this.lines.map(({ name }) => name))
  }

  get roster(): Roster {
    return (this.#roster ??= rosterOf(this, this.decisions))
  }

  add(set: ClassSet): void {
    this.sets.splice(this.sets.findLastIndex((each) => byAge(each, set) < 0) + 1, 0, set)
    for (const { playerTag, name } of set.work) {
      this.#tags.add(playerTag)
      this.#names.add(name)
    }
  }

  setsOf(player: string): ClassSet[] {
    return this.sets.filter((set) => isSeenBy(set, player))
  }

  /** In another player's class, only those with work in the sets that this player sees. */
  pupilsOf(player: string): Pupil[] {
    const codes = new Set(this.setsOf(player).map(({ code }) => code))
    return this.roster.pupils.filter(
      ({ work }) => isSeenBy(this, player) || work.some(({ set }) => codes.has(set)),
    )
  }

  /** Null unless it has more than half of the senders, or is a small class that they have surely outgrown. */
  overlap(work: readonly Sender[]): { shared: number; byTag: number; isSure: boolean } | null {
    const senders = [...latest(work, ({ playerTag, name }) => `${playerTag} ${name}`).values()]
    const strangers = senders.filter(({ playerTag }) => !this.#tags.has(playerTag))
    const known = [...this.#names]
    const byTag = senders.length - strangers.length
    const shared = byTag + strangers.filter(({ name }) => known.some((each) => fitsName(name, each))).length
    // One Sam says little in a folder that a whole school uses.
    const isSure = byTag > 0 || shared >= SURE_NAMES
    const size = isSure ? Math.min(senders.length, known.length) : senders.length
    return shared > size / 2 ? { shared, byTag, isSure } : null
  }
}
