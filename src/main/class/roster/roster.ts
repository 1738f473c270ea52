/** The pupils of a class, and whose each piece of work is. All of it is derived, and none of it stored. */
import type { Absence } from '../../../shared/views/class-results'
import { tagOf } from '../hand-in/dealing'
import { latest, senderOf, workKey, type Decision, type Decisions, type Receipt } from '../store/decisions'
import { isSeenBy, type ClassSet, type SchoolClass } from './classes'
import { identitiesIn, nameOf, type Identity } from './identities'
import { isAlike } from './names'
import { detailsOf, fitting, recognise, type Person } from './recognise'

export interface Pupil extends ReturnType<typeof detailsOf> {
  id: string
  name: string
  /** Every name that they are known by. */
  names: string[]
  number: number
  identities: Identity[]
  /** Those on this class's list. */
  lines: Decision<'pupil-listed'>[]
  work: Receipt[]
}

/** Work that counts for nobody until the teacher says whose it is. */
export interface Doubt {
  work: Receipt
  candidates: Pupil[]
}

export interface Roster {
  pupils: Pupil[]
  doubts: Doubt[]
  /** By the key of the work. */
  owners: Map<string, Pupil>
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

  const waiting = new Map([...doubts].flatMap(([{ work }, among]) => work.map((each) => [each, among])))
  const fittingName = new Map<string, Person[]>()
  for (const work of people.flatMap((person) => person.work).filter((each) => !isGiven(each))) {
    const fits = fittingName.get(work.name) ?? fitting(work.name, Infinity, people)
    fittingName.set(work.name, fits)
    const among = fits.length > 1 ? namesakesFor(work, fits) : fits
    if (among.length > 1) waiting.set(work, among)
  }

  const pupils = new Map(
    people.map((person): [Person, Pupil] => [
      person,
      {
        ...detailsOf(person.identities),
        id: person.identities[0].id,
        name: nameOf(person.identities),
        names: person.names,
        number: 0,
        identities: person.identities,
        lines: person.identities
          .flatMap(({ lines }) => lines)
          .filter((line) => line.class === schoolClass.id),
        work: person.work.filter((work) => !waiting.has(work)),
      },
    ]),
  )
  giveNumbers([...pupils.values()], schoolClass, decisions)

  const byIdentity = new Map(
    [...pupils.values()].flatMap((each) => each.identities.map(({ id }) => [id, each])),
  )
  const excuses = latest(
    decisions['pupil-excused'],
    ({ set, pupil }) => `${set} ${byIdentity.get(rootOf(pupil))?.id}`,
  )
  const places = new Map(schoolClass.sets.map(({ code }, index) => [code, index]))
  return {
    pupils: [...pupils.values()],
    doubts: [...waiting].map(([work, among]) => ({
      work,
      candidates: among.flatMap((each) => pupils.get(each) ?? []),
    })),
    owners: new Map(
      [...pupils.values()].flatMap((pupil) => pupil.work.map((work) => [workKey(work), pupil])),
    ),
    absenceOf({ id, lines: [line], work }, set) {
      const excuse = excuses.get(`${set.code} ${id}`)
      if (excuse) return excuse.isExcused ? 'excused' : 'missing'
      const wasListed = line && (!line.isLate || set.work.every(({ at }) => at > line.at))
      const hadWorked = work.some((each) => (places.get(each.set) ?? 0) <= (places.get(set.code) ?? 0))
      return wasListed || hadWorked || set.work.length === 0 ? 'missing' : 'joined-later'
    },
  }
}

/** “Sam” is the pupil of just that name, once Sam Smith has handed in under his own. */
function namesakesFor(work: Receipt, fits: readonly Person[]): Person[] {
  const among = fitting(work.name, work.at, fits)
  const isExact = ({ identities }: Person): boolean => isAlike(nameOf(identities), work.name)
  const isAccountedFor = (person: Person): boolean =>
    !person.work.includes(work) &&
    person.work.some(({ set, name }) => set === work.set && !isAlike(name, work.name))
  return among.some(isExact) ? among.filter((each) => isExact(each) || !isAccountedFor(each)) : among
}

/**
 * Lines, separations and receipts carry the number that their pupil had then, so it stays whatever else is removed.
 * Where two computers gave one number twice, the earlier keeps it, and the other gets the lowest that is free.
 */
function giveNumbers(pupils: Pupil[], { id: classId, sets }: SchoolClass, decisions: Decisions): void {
  const moves = latest(decisions['set-moved'], ({ set }) => set)
  const claims = pupils.flatMap((pupil) => {
    const decided = [...pupil.lines, ...pupil.identities.flatMap(({ separations }) => separations)]
    return [
      ...decided.filter((each) => each.class === classId).map((each) => ({ ...each, by: each.pupil })),
      ...pupil.identities
        .flatMap(({ work }) => work)
        .map((each) => ({
          ...each,
          by: senderOf(each),
          at: Math.max(each.at, moves.get(each.set)?.at ?? 0),
        })),
    ].map(({ number, at, by }) => ({ pupil, number, at, isOwn: by === pupil.id }))
  })
  claims.sort((one, other) => one.at - other.at || (one.pupil.id < other.pupil.id ? -1 : 1))

  const taken = new Set([0])
  for (const { pupil, number } of [...claims.filter(({ isOwn }) => isOwn), ...claims]) {
    if (pupil.number === 0 && !taken.has(number)) taken.add((pupil.number = number))
  }
  const removed = decisions['pupil-removed'].filter((each) => each.class === classId)
  for (const { number } of [...removed, ...sets.flatMap(({ work }) => work)]) taken.add(number)
  let next = 1
  // This order tells nothing of their names.
  for (const pupil of pupils
    .filter(({ number }) => number === 0)
    .sort((one, other) => tagOf(one.id) - tagOf(other.id))) {
    while (taken.has(next)) next++
    pupil.number = next++
  }
}
