/** Infers which identities are one pupil. Where there could be two answers, it leaves the question to the teacher. */
import { groupBy } from '../group-by'
import { senderOf, type Receipt } from '../store/decisions'
import { nameOf, namesOf, type Identity } from './identities'
import { fitsName, isAlike, isClose, isShortening } from './names'

export interface Person {
  identities: [Identity, ...Identity[]]
  /** Every name that they are known by. */
  names: string[]
  work: Receipt[]
  /** When the class came to know of them. */
  since: number
}

export interface ListEntry {
  name: string
  studentId: string | null
  email: string | null
}

/** Gives the pupils, and for each identity that is in doubt, who it may be. */
export function recognise(
  classId: string,
  identities: readonly Identity[],
): { people: Person[]; doubts: Map<Identity, Person[]> } {
  const people: Person[] = []
  const doubts = new Map<Identity, Person[]>()
  const ownLines = ({ lines }: Identity): Identity['lines'] => lines.filter((line) => line.class === classId)

  function file(identity: Identity, person?: Person): void {
    const [line] = ownLines(identity)
    const since = line ? (line.isLate ? line.at : 0) : (identity.work[0]?.at ?? 0)
    if (!person)
      people.push({ identities: [identity], names: namesOf(identity), work: [...identity.work], since })
    else {
      person.identities.push(identity)
      person.names = [...new Set([...person.names, ...namesOf(identity)])]
      person.work.push(...identity.work)
    }
  }
  /** Those whom the teacher has not told from this one. */
  const possibleFor = ({ separations }: Identity): Person[] =>
    separations.length === 0
      ? people
      : people.filter(
          (each) => !separations.some((own) => own.class === classId || isSeparated(each, own.class)),
        )

  // One list may have been pasted on two computers.
  const listed = identities.filter((each) => ownLines(each).length > 0)
  for (const [, pasted] of groupBy(listed, (each) => ownLines(each)[0]?.at)) {
    const matches = matchEntries(
      pasted.map((each) => ({ ...detailsOf([each]), name: nameOf([each]), names: namesOf(each) })),
      people.map((person) => ({ ...detailsOf(person.identities), names: person.names, person })),
    )
    for (const [index, identity] of pasted.entries()) {
      const person = matches[index]?.person
      file(identity, person && possibleFor(identity).includes(person) ? person : undefined)
    }
  }

  const others = identities.filter((each) => ownLines(each).length === 0)
  const copied = copiedTags(identities.flatMap(({ work }) => work))

  /** `isSettled` is false while more pupils may yet turn out to have handed in. Gives whether it is done. */
  function place(identity: Identity, isSettled: boolean): boolean {
    const [first] = identity.work
    if (!first) return true
    const [name, possible] = [nameOf([identity]), possibleFor(identity)]
    const isOwnTag = ({ playerTag }: Receipt): boolean =>
      playerTag === first.playerTag && !copied.has(playerTag)
    const byTag = possible.filter((each) => each.identities.some(({ senders }) => senders.some(isOwnTag)))
    const fits = [...new Set([...byTag, ...fitting(name, first.at, possible)])]
    const isGuess = byTag.length === 0 && !fits.some(({ names }) => names.some((each) => isAlike(each, name)))
    const isNear = (each: Person): boolean =>
      !fits.includes(each) &&
      each.names.some((full) => (fits.length > 0 ? isShortening : isClose)(name, full))
    const close = isGuess && !identity.isConfirmed ? missingFrom(first, people).filter(isNear) : []
    if (close.length > 0 && !isSettled) return false

    const [only, second] = [...fits, ...close]
    const hasRival = (): boolean => !identity.isConfirmed && others.some((other) => isRival(other, identity))
    const isClear =
      only &&
      !second &&
      close.length === 0 &&
      (byTag.length > 0 || !(sharesSet(only, identity) || hasRival()))
    if (isClear) file(identity, only)
    else if (only && !identity.isConfirmed) doubts.set(identity, [...fits, ...close])
    else file(identity)
    return true
  }
  for (const identity of others.filter((each) => !place(each, false))) place(identity, true)
  return { people, doubts }
}

/** Those whom a name fits. One who came to the class after that time is no reason to doubt the others. */
export function fitting<Known extends Person>(name: string, at: number, people: readonly Known[]): Known[] {
  const all = people.filter(({ names }) => names.some((each) => fitsName(name, each)))
  const earlier = all.filter(({ since }) => since <= at)
  return earlier.length > 0 ? earlier : all
}

/** Finds each entry's pupil, and no pupil twice: by ID, then by email, and then by a name that neither contradicts. */
export function matchEntries<Known extends Omit<ListEntry, 'name'> & { names: string[] }>(
  entries: readonly (ListEntry & { names?: string[] })[],
  known: readonly Known[],
): (Known | undefined)[] {
  type Test = (entry: (typeof entries)[number], pupil: Known) => boolean
  const differ = (one: string | null, other: string | null): boolean => !!one && !!other && one !== other
  const hasName: Test = (entry, { names }) =>
    (entry.names ?? [entry.name]).some((own) => names.some((name) => isAlike(own, name)))
  // Some lists number their rows afresh, and siblings may share an address.
  const hasCloseName: Test = (entry, { names }) => names.some((name) => isClose(entry.name, name))
  const hasId: Test = ({ studentId }, pupil) => studentId !== null && studentId === pupil.studentId
  const hasEmail: Test = ({ email }, pupil) => email !== null && email === pupil.email
  const tests: Test[] = [
    (entry, pupil) => hasId(entry, pupil) && (hasEmail(entry, pupil) || hasCloseName(entry, pupil)),
    (entry, pupil) => hasEmail(entry, pupil) && hasCloseName(entry, pupil),
    (entry, pupil) =>
      !differ(entry.studentId, pupil.studentId) && !differ(entry.email, pupil.email) && hasName(entry, pupil),
  ]
  const free = new Set(known)
  const matches: (Known | undefined)[] = entries.map(() => undefined)
  for (const test of tests) {
    for (const [index, entry] of entries.entries()) {
      const match = (matches[index] ??= [...free].find((pupil) => test(entry, pupil)))
      if (match) free.delete(match)
    }
  }
  return matches
}

/** The latest that any of their lines has. */
export function detailsOf(
  identities: readonly Identity[],
): Record<'surname' | 'studentId' | 'email', string | null> {
  const lines = identities.flatMap((each) => each.lines).sort((one, other) => one.at - other.at)
  const last = (field: 'surname' | 'studentId' | 'email'): string | null =>
    lines.findLast((line) => line[field] !== null)?.[field] ?? null
  return { surname: last('surname'), studentId: last('studentId'), email: last('email') }
}

function isSeparated({ identities }: Person, classId: string): boolean {
  return identities.some(({ separations }) => separations.some((each) => each.class === classId))
}

function sharesSet(person: Person, { work }: Identity): boolean {
  const sets = new Set(work.map(({ set }) => set))
  return person.work.some(({ set }) => sets.has(set))
}

/** Two came together under one name. */
function isRival(other: Identity, identity: Identity): boolean {
  const [[its], [own]] = [other.work, identity.work]
  return (
    other !== identity && !!its && its.at === own?.at && its.set === own.set && isAlike(its.name, own.name)
  )
}

function missingFrom({ set, at }: Receipt, people: readonly Person[]): Person[] {
  return people.filter(({ work, since }) => since <= at && !work.some((each) => each.set === set))
}

/** A player has one first attempt at a set. Two senders with one show that a data folder was copied. */
function copiedTags(work: readonly Receipt[]): Set<number> {
  const firsts = work.filter(({ attempt }) => attempt === 1)
  return new Set(
    groupBy(firsts, ({ playerTag, set }) => `${playerTag} ${set}`)
      .filter(([, [first, ...rest]]) => rest.some((each) => senderOf(each) !== senderOf(first)))
      .map(([, [{ playerTag }]]) => playerTag),
  )
}
