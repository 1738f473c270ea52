/** The decisions that each of the teacher's actions on her pupils comes to. */
import { distinct } from '../../storage/format'
import { CONFIRMED, type Draft, type Work } from '../store/decisions'
import { fitsName, isRelated } from './names'
import { aliasesOf, type Pupil } from './pupil'
import type { SchoolClass } from './school-class'

export function rename(home: SchoolClass, pupil: Pupil, name: string): Draft[] {
  const namesakes = home.roster.pupils.filter(
    (other) => other !== pupil && other.names.some((each) => isRelated(name, each)),
  )
  const apart = namesakes.length > 0 ? [pupil, ...namesakes].map(({ id }) => separation(home, id)) : []
  return [...confirm(pupil), ...apart, { kind: 'pupil-renamed', pupil: pupil.id, name }]
}

export function join(pupil: Pupil, into: Pupil): Draft[] {
  // The row that stays keeps its name.
  const hasName = pupil.decided['pupil-listed'].length + pupil.decided['pupil-renamed'].length > 0
  const name: Draft[] = hasName ? [{ kind: 'pupil-renamed', pupil: into.id, name: into.name }] : []
  return [...confirm(into), ...pupil.ids.map((id) => link(id, into.id)), ...name]
}

/** Makes one of a pupil's aliases a pupil of its own, with the work that was handed in under it. */
export function separate(home: SchoolClass, pupil: Pupil, alias: string): Draft[] {
  const aliases = aliasesOf(pupil).map(({ id }) => id)
  const others = aliases.filter((id) => id !== alias)
  const rest = alias === pupil.id ? others[0] : pupil.id
  if (rest === undefined || !aliases.includes(alias)) return []
  return [
    ...[alias, rest].map((id) => separation(home, id)),
    ...others.filter((id) => id !== rest).map((id) => link(id, rest)),
    ...pupil.work.map((work) => gift(work, work.pupil === alias ? alias : rest)),
  ]
}

/** The answer also holds for a stranger's other work, if no namesake is about. */
export function give(home: SchoolClass, work: Work, to: Pupil): Draft[] {
  const hasNamesake = home.roster.pupils.some(
    (other) => other !== to && other.names.some((name) => fitsName(work.name, name)),
  )
  const lesson = isStranger(home, work.pupil) && !hasNamesake ? [link(work.pupil, to.id)] : []
  return [...confirm(to), ...lesson, gift(work, to.id)]
}

export function giveToNewPupil(home: SchoolClass, work: Work, newId: string): Draft[] {
  const id = isStranger(home, work.pupil) ? work.pupil : newId
  return [separation(home, id), gift(work, id)]
}

/** From the class. Work of theirs that another computer has collected goes too, unless a sender is shared. */
export function remove(pupil: Pupil, everyonesWork: readonly Work[]): Draft[] {
  const own = new Set(pupil.work)
  const shared = new Set(everyonesWork.filter((each) => !own.has(each)).map((each) => each.pupil))
  const aliases = distinct([...pupil.lines, ...own], (each) => each.pupil).filter(
    (each) => !shared.has(each.pupil),
  )
  return [...emptying(aliases, []), ...pupil.work.map(removal)]
}

/** A decision about a pupil is about the row that the teacher saw, so what was inferred of that row now holds. */
export function confirm({ id, ids }: Pupil): Draft[] {
  return ids.slice(1).map((each) => ({ ...link(each, id), at: CONFIRMED }))
}

/** Work that had its pupil before an action keeps them, unless work from another class may have brought a namesake. */
export function keptOwners(before: readonly SchoolClass[], after: readonly SchoolClass[]): Draft[] {
  return before.flatMap(({ id, player, roster, sets }) => {
    const home = after.find((each) => each.id === id)
    const arrived = home?.sets.filter(({ code }) => !sets.some((set) => set.code === code)) ?? []
    if (!home || arrived.some(({ work }) => work.length > 0)) return []
    const gifts = roster.pupils.flatMap(({ id, work }) =>
      work.filter((each) => home.roster.doubts.has(each)).map((each) => gift(each, id)),
    )
    return gifts.map((draft) => ({ ...draft, player, at: CONFIRMED }))
  })
}

/** A class that the teacher acts on is hers from then on, and keeps the sets that came to it by their hand-ins. */
export function keep({ id, name, player, sets }: SchoolClass): Draft[] {
  const claim: Draft[] = player === null ? [{ kind: 'class-named', class: id, name }] : []
  const moves = sets.flatMap(({ code, move }): Draft[] =>
    move ? [] : [{ kind: 'set-moved', set: code, class: id }],
  )
  return [...claim, ...moves].map((draft) => ({ ...draft, at: CONFIRMED }))
}

/** Removes the lines of a list, and sets. These tombstones outlive their teacher. */
export function emptying(lines: readonly { pupil: string }[], sets: readonly { code: string }[]): Draft[] {
  return [
    ...lines.map(({ pupil }): Draft => ({ kind: 'pupil-removed', pupil, player: null })),
    ...sets.map(({ code }): Draft => ({ kind: 'set-removed', set: code, player: null })),
  ]
}

export function link(pupil: string, into: string): Draft {
  return { kind: 'pupil-joined', pupil, into }
}

export function separation({ id }: { id: string }, pupil: string): Draft {
  return { kind: 'pupil-separated', class: id, pupil }
}

export function gift({ set, run }: Pick<Work, 'set' | 'run'>, pupil: string): Draft {
  return { kind: 'work-given', set, run, pupil }
}

export function removal({ set, run }: Work): Draft {
  return { kind: 'work-removed', set, run, isRemoved: true }
}

function isStranger({ roster }: SchoolClass, sender: string): boolean {
  return !roster.pupils.some(
    ({ ids, sent }) => ids.includes(sender) || sent.some(({ pupil }) => pupil === sender),
  )
}
