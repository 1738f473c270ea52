/** The pupils of a class, and whose each piece of work is. All of it is derived, and none of it stored. */
import type { Absence } from '../../../shared/views/class-results'
import { groupBy } from '../group-by'
import { tagOf } from '../hand-in/dealing'
import { latest, senderOf, type Decision, type Decisions, type Receipt } from '../store/decisions'
import { isSeenBy, type ClassSet, type SchoolClass } from './classes'
import { identitiesIn, nameOf } from './identities'
import { detailsOf, fitting, recognise, type Person } from './recognise'

export interface Pupil extends Person, ReturnType<typeof detailsOf> {
  id: string
  name: string
  number: number
  /** Those on this class's list. */
  lines: Decision<'pupil-listed'>[]
}

/** Work that counts for nobody until the teacher says whose it is. */
export interface Doubt {
  work: Receipt
  candidates: Pupil[]
}

export interface Roster {
  pupils: Pupil[]
  doubts: Doubt[]
  owners: Map<Receipt, Pupil>
  /** Why a pupil has no work in a set. */
  absenceOf: (pupil: Pupil, set: ClassSet) => Absence
}

export function rosterOf(schoolClass: SchoolClass, all: Decisions): Roster {
  const decisions = Object.fromEntries(
    Object.entries<Decision[]>(all).map(([kind, list]) => [
      kind,
      list.filter((each) => isSeenBy(each, schoolClass.player)),
    ]),
  ) as Decisions
  const { identities, rootOf, isGiven } = identitiesIn(schoolClass, decisions)
  const { people, doubts } = recognise(schoolClass.id, identities)
  const pupils = people.map((person) => ({
    ...person,
    ...detailsOf(person.identities),
    id: person.identities[0].id,
    name: nameOf(person.identities),
    number: 0,
    lines: person.identities.flatMap(({ lines }) => lines).filter((line) => line.class === schoolClass.id),
  }))
  giveNumbers(pupils, schoolClass, decisions)
  const byIdentity = new Map(pupils.flatMap((each) => each.identities.map(({ id }) => [id, each])))

  const waiting = new Map<Receipt, Pupil[]>()
  for (const [{ work }, among] of doubts) {
    const candidates = among.flatMap(({ identities }) => byIdentity.get(identities[0].id) ?? [])
    for (const each of work) waiting.set(each, candidates)
  }
  // Where a name fits two pupils, the teacher is asked, whatever its tag.
  for (const [name, own] of groupBy(
    people.flatMap(({ work }) => work),
    (work) => work.name,
  )) {
    const fits = fitting(name, Infinity, pupils)
    for (const work of fits.length > 1 ? own.filter((each) => !isGiven(each)) : []) {
      const candidates = fitting(name, work.at, fits)
      if (candidates.length > 1) waiting.set(work, candidates)
    }
  }
  for (const pupil of pupils) pupil.work = pupil.work.filter((work) => !waiting.has(work))

  const excuses = latest(
    decisions['pupil-excused'],
    ({ set, pupil }) => `${set} ${byIdentity.get(rootOf(pupil))?.id}`,
  )
  const places = new Map(schoolClass.sets.map(({ code }, index) => [code, index]))
  return {
    pupils,
    doubts: Array.from(waiting, ([work, candidates]) => ({ work, candidates })),
    owners: new Map(pupils.flatMap((pupil) => pupil.work.map((work) => [work, pupil]))),
    absenceOf({ id, lines: [line], work }, set) {
      const excuse = excuses.get(`${set.code} ${id}`)
      if (excuse) return excuse.isExcused ? 'excused' : 'missing'
      const wasListed = line && (!line.isLate || set.work.every(({ at }) => at > line.at))
      const hadWorked = work.some((each) => (places.get(each.set) ?? 0) <= (places.get(set.code) ?? 0))
      return wasListed || hadWorked || set.work.length === 0 ? 'missing' : 'joined-later'
    },
  }
}

/**
 * Lines, separations and receipts carry the number that their pupil had then, so it stays whatever else is removed.
 * Where two computers gave one number twice, the earlier keeps it, and the other gets the lowest that is free.
 */
function giveNumbers(pupils: Pupil[], { id: classId, sets }: SchoolClass, decisions: Decisions): void {
  const moves = latest(decisions['set-moved'], ({ set }) => set)
  const claims: { pupil: Pupil; number: number; at: number; isOwn: boolean }[] = []
  for (const pupil of pupils) {
    const decided = [...pupil.lines, ...pupil.identities.flatMap(({ separations }) => separations)]
    for (const { class: id, number, at, pupil: by } of decided)
      if (id === classId) claims.push({ pupil, number, at, isOwn: by === pupil.id })
    for (const work of pupil.work) {
      const at = Math.max(work.at, moves.get(work.set)?.at ?? 0)
      claims.push({ pupil, number: work.number, at, isOwn: senderOf(work) === pupil.id })
    }
  }
  claims.sort((one, other) => one.at - other.at || (one.pupil.id < other.pupil.id ? -1 : 1))

  const taken = new Set([0])
  for (const { pupil, number } of [...claims.filter(({ isOwn }) => isOwn), ...claims]) {
    if (pupil.number === 0 && !taken.has(number)) taken.add((pupil.number = number))
  }
  const removed = decisions['pupil-removed'].filter((each) => each.class === classId)
  for (const { number } of [...removed, ...sets.flatMap(({ work }) => work)]) taken.add(number)
  let next = 1
  // This order tells nothing of their names.
  const unnumbered = pupils.filter(({ number }) => number === 0)
  for (const pupil of unnumbered.sort((one, other) => tagOf(one.id) - tagOf(other.id))) {
    while (taken.has(next)) next++
    pupil.number = next++
  }
}
