/** The decisions that each of the teacher's actions on her pupils comes to. */
import { CONFIRMED, senderOf, type Decision, type Draft, type Receipt } from '../store/decisions'
import type { ClassSet, SchoolClass } from './classes'
import { fitsName } from './names'
import type { Pupil, Roster } from './roster'
import type { School } from './school'

export class RosterEdits {
  readonly roster: Roster

  constructor(
    private readonly school: School,
    readonly schoolClass: SchoolClass,
    readonly newId: () => string,
  ) {
    this.roster = school.roster(schoolClass)
  }

  pupil(id: string): Pupil | undefined {
    return this.roster.pupils.find((each) => each.id === id)
  }

  rename(pupil: Pupil, name: string): Draft[] {
    const namesakes = this.roster.pupils.filter(
      (other) => other !== pupil && other.names.some((each) => fitsName(name, each) || fitsName(each, name)),
    )
    const apart = namesakes.length > 0 ? [pupil, ...namesakes].map((each) => this.apart(each)) : []
    return [...confirm(pupil), ...apart, { kind: 'pupil-renamed', pupil: pupil.id, name }]
  }

  join(pupil: Pupil, into: Pupil): Draft[] {
    const joins = pupil.identities.map(({ id }): Draft => ({
      kind: 'pupil-joined',
      pupil: id,
      into: into.id,
    }))
    // The row that stays keeps its name.
    const hasName = pupil.identities.some(({ lines, renames }) => lines.length + renames.length > 0)
    const name: Draft[] = hasName ? [{ kind: 'pupil-renamed', pupil: into.id, name: into.name }] : []
    return [...confirm(into), ...joins, ...name]
  }

  /** Makes one of a pupil's aliases a pupil of its own, with the work that was handed in under it. */
  separate(pupil: Pupil, alias: string): Draft[] {
    const others = aliasesOf(pupil)
      .map(({ id }) => id)
      .filter((id) => id !== alias)
    const rest = alias === pupil.id ? others[0] : pupil.id
    if (rest === undefined || others.length === aliasesOf(pupil).length) return []
    return [
      this.apart({ id: alias, number: 0 }),
      this.apart({ id: rest, number: pupil.number }),
      ...others
        .filter((id) => id !== rest)
        .map((id): Draft => ({ kind: 'pupil-joined', pupil: id, into: rest })),
      ...pupil.work.map((work) => gift(work, senderOf(work) === alias ? alias : rest)),
    ]
  }

  /** To a pupil, or with none to a new one. An answer also holds for the sender's other work, if no namesake is about. */
  give(work: Receipt, to: Pupil | null): Draft[] {
    const sender = senderOf(work)
    const isStranger = !this.roster.pupils.some((pupil) => aliasesOf(pupil).some(({ id }) => id === sender))
    const hasNamesake = this.roster.pupils.some(
      (other) => other !== to && other.names.some((name) => fitsName(work.name, name)),
    )
    if (!to) {
      const id = isStranger && !this.#isInUse(sender) ? sender : this.newId()
      return [this.apart({ id, number: 0 }), gift(work, id)]
    }
    const lesson: Draft[] =
      isStranger && !hasNamesake ? [{ kind: 'pupil-joined', pupil: sender, into: to.id }] : []
    return [...confirm(to), ...lesson, gift(work, to.id)]
  }

  excuse(pupil: Pupil, set: string, isExcused: boolean): Draft[] {
    return [...confirm(pupil), { kind: 'pupil-excused', set, pupil: pupil.id, isExcused }]
  }

  /** From the class. Work of theirs that another computer has collected goes too, unless a sender is shared. */
  remove(pupil: Pupil): Draft[] {
    const own = new Set(pupil.work)
    const shared = new Set(this.school.data.receipts.filter((each) => !own.has(each)).map(senderOf))
    const senders = [...new Set(pupil.work.map(senderOf))].filter((sender) => !shared.has(sender))
    const lines = pupil.lines.map((line) => line.pupil)
    return [
      { kind: 'pupil-removed', class: this.schoolClass.id, lines, senders, number: pupil.number },
      ...pupil.work.map(removal),
    ]
  }

  apart({ id, number }: Pick<Pupil, 'id' | 'number'>): Draft {
    return { kind: 'pupil-separated', class: this.schoolClass.id, pupil: id, number }
  }

  #isInUse(id: string): boolean {
    return this.roster.pupils.some(({ identities }) => identities.some((each) => each.id === id))
  }
}

/** The lines and the senders that a pupil is known by. */
export function aliasesOf({ lines, identities }: Pupil): { id: string; name: string }[] {
  const aliases = [
    ...lines.map(({ pupil, name }) => ({ id: pupil, name })),
    ...identities.flatMap(({ senders }) => senders).map((each) => ({ id: senderOf(each), name: each.name })),
  ]
  return [...new Map(aliases.map((alias) => [alias.id, alias])).values()]
}

/** A decision about a pupil is about the row that the teacher saw, so what was inferred of that row now holds. */
export function confirm({ id, identities }: Pupil): Draft[] {
  return identities
    .slice(1)
    .map((each) => ({ kind: 'pupil-joined', pupil: each.id, into: id, at: CONFIRMED }))
}

/** A class that the teacher acts on is hers from then on, and keeps the sets that came to it by their hand-ins. */
export function keeping({ id, name, player, sets }: SchoolClass): Draft[] {
  const claim: Draft[] = player === null ? [{ kind: 'class-named', class: id, name, at: CONFIRMED }] : []
  const unplaced = sets.filter(({ isPlaced }) => !isPlaced)
  return [
    ...claim,
    ...unplaced.map(({ code }): Draft => ({ kind: 'set-moved', set: code, class: id, at: CONFIRMED })),
  ]
}

/** Removes sets, and those of the lines that are on a class's list. These tombstones outlive its teacher. */
export function emptying(id: string, listed: Decision<'pupil-listed'>[], sets: ClassSet[]): Draft[] {
  const lines = listed.filter((line) => line.class === id).map(({ pupil }) => pupil)
  return [
    { kind: 'pupil-removed', class: id, lines, senders: [], number: 0, player: null },
    ...sets.map(({ code }): Draft => ({ kind: 'set-removed', set: code, player: null })),
  ]
}

export function gift({ set, run }: Receipt, pupil: string): Draft {
  return { kind: 'work-given', set, run, pupil }
}

export function removal({ set, run }: Receipt): Draft {
  return { kind: 'work-removed', set, run, isRemoved: true }
}

/**
 * Gives new pupils their hidden numbers. Work that had its pupil keeps them, although there may now be a namesake:
 * only a list, which can show that there were two all along, opens that question again.
 */
export function completed(
  school: School,
  before: SchoolClass,
  drafts: readonly Draft[],
  stamp: (draft: Draft) => Decision,
): Decision[] {
  const decisions = drafts.map(stamp)
  const next = school.with({ decisions })
  const after = next.classes.get(before.id)
  if (!after) return decisions
  const { pupils, doubts } = next.roster(after)
  const numbers = new Map(
    pupils.flatMap(({ identities, number }) =>
      identities.flatMap(({ lines, separations }) =>
        [...lines, ...separations].map(({ id }) => [id, number]),
      ),
    ),
  )
  const kept = (drafts.some(({ kind }) => kind === 'pupil-listed') ? [] : doubts).flatMap(({ work }) => {
    const owner = school.roster(before).owners.get(work)
    return owner ? stamp({ ...gift(work, owner.id), at: CONFIRMED }) : []
  })
  return [
    ...decisions.map((each) =>
      'number' in each && each.number === 0 ? { ...each, number: numbers.get(each.id) ?? 0 } : each,
    ),
    ...kept,
  ]
}
