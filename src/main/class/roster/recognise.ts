/** Infers which lines and senders are one pupil. Where there could be two answers, it leaves the question to the teacher. */
import { groupBy } from '../group-by'
import type { Work } from '../store/decisions'
import { fitsName, isAlike, isClose, isShortening } from './names'
import { absorb, type ListEntry, type Pupil } from './pupil'

/** Gives the pupils among those whom the decisions tell apart, and for work that is in doubt, whose it may be. */
export function recognise(classId: string, all: Pupil[]): { pupils: Pupil[]; doubts: Map<Work, Pupil[]> } {
  const pupils: Pupil[] = []
  const doubts = new Map<Work, Pupil[]>()
  const isToldApart = (one: Pupil, other: Pupil): boolean =>
    one.decided['pupil-separated'].some(
      (own) =>
        own.class === classId || other.decided['pupil-separated'].some((its) => its.class === own.class),
    )

  // One list may have been pasted on two computers.
  const listed = all.filter(({ lines }) => lines.length > 0)
  for (const pasted of groupBy(listed, ({ lines }) => lines[0]?.at).values()) {
    const matches = matchEntries(pasted, pupils)
    for (const pupil of pasted) {
      const match = matches.get(pupil)
      if (match && !isToldApart(pupil, match)) absorb(classId, match, pupil)
      else pupils.push(pupil)
    }
  }

  const senders = all.filter(({ lines }) => lines.length === 0)
  const batches = groupBy(senders, ({ work: [first] }) => `${first?.set} ${first?.at}`)
  const copied = copiedTags(all.flatMap(({ work }) => work))

  /** `isSettled` is false while more pupils may yet turn out to have handed in. Gives whether it is done. */
  function place(sender: Pupil, isSettled: boolean): boolean {
    const { name, work, decisions } = sender
    const [first] = work
    if (!first) return true
    const possible = pupils.filter((each) => !isToldApart(sender, each))
    const byTag = possible.filter(({ tags }) => tags.has(first.playerTag) && !copied.has(first.playerTag))
    const fits = [...new Set([...byTag, ...fitting(name, first.at, possible)])]
    const isConfirmed = decisions.length > 0

    // Unless the tag or the whole name is known, it may as well be a missing pupil's whose name is close.
    const isGuess = byTag.length === 0 && !fits.some(({ names }) => names.some((each) => isAlike(each, name)))
    const isNear = (each: Pupil): boolean =>
      !fits.includes(each) &&
      each.since <= first.at &&
      each.names.some((full) => (fits.length > 0 ? isShortening : isClose)(name, full)) &&
      !hasWorkIn(each, [first])
    const close = isGuess && !isConfirmed ? pupils.filter(isNear) : []
    if (close.length > 0 && !isSettled) return false

    // Of two with one name who came together, neither has the better claim to it.
    const batch = isConfirmed ? [] : (batches.get(`${first.set} ${first.at}`) ?? [])
    const hasRival = batch.some((other) => other !== sender && isAlike(other.name, name))
    const only = fits.length === 1 && close.length === 0 ? fits[0] : undefined
    const isSure = only && (byTag.length > 0 || (!hasWorkIn(only, work) && !hasRival))
    if (isSure) absorb(classId, only, sender)
    else if (isConfirmed || fits.length + close.length === 0) pupils.push(sender)
    else for (const each of work) doubts.set(each, [...fits, ...close])
    return true
  }

  const unsettled = senders.filter((sender) => !place(sender, false))
  for (const sender of unsettled) place(sender, true)
  return { pupils, doubts }
}

/** Those whom a name fits. One who came to the class after that time is no reason to doubt the others. */
export function fitting(name: string, at: number, pupils: readonly Pupil[]): Pupil[] {
  const all = pupils.filter(({ names }) => names.some((each) => fitsName(name, each)))
  const earlier = all.filter(({ since }) => since <= at)
  return earlier.length > 0 ? earlier : all
}

/** Finds each entry's pupil, and no pupil twice: by ID, then by email, and then by a name that neither contradicts. */
export function matchEntries(
  entries: readonly (ListEntry & Partial<Pupil>)[],
  pupils: readonly Pupil[],
): Map<ListEntry, Pupil> {
  type Test = (entry: (typeof entries)[number], pupil: Pupil) => boolean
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
  const free = new Set(pupils)
  const matches = new Map<ListEntry, Pupil>()
  for (const test of tests) {
    for (const entry of entries.filter((each) => !matches.has(each))) {
      const match = [...free].find((pupil) => test(entry, pupil))
      if (match && free.delete(match)) matches.set(entry, match)
    }
  }
  return matches
}

function hasWorkIn(pupil: Pupil, work: readonly Work[]): boolean {
  const sets = new Set(work.map(({ set }) => set))
  return pupil.work.some(({ set }) => sets.has(set))
}

/** A player has one first attempt at a set. Two senders with one show that a data folder was copied. */
function copiedTags(work: readonly Work[]): Set<number> {
  const senders = new Map<string, string>()
  const copied = new Set<number>()
  for (const { playerTag, set, pupil } of work.filter(({ attempt }) => attempt === 1)) {
    const key = `${playerTag} ${set}`
    if ((senders.get(key) ?? pupil) !== pupil) copied.add(playerTag)
    senders.set(key, pupil)
  }
  return copied
}
