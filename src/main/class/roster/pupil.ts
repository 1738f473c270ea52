import { distinct } from '../../storage/format'
import { byKind, byTime, type Decision, type Decisions, type Work } from '../store/decisions'

/** What is stored under one ID, or under several that are one pupil's. */
interface Facts {
  ids: [string, ...string[]]
  /** From any of the teacher's classes, so that a name goes along when a set is moved. */
  decisions: Decision[]
  /** What their senders handed in, whoever it counts for. */
  sent: Work[]
  /** What of that was given to nobody else, and what was given to them. */
  work: Work[]
}

export interface ListEntry extends Record<'surname' | 'studentId' | 'email', string | null> {
  name: string
}

export interface Pupil extends Facts, ListEntry {
  id: string
  decided: Decisions
  /** Every name and every player's tag that they are known by. */
  names: string[]
  tags: Set<number>
  /** Those on this class's list. */
  lines: Decision<'pupil-listed'>[]
  /** When the class came to know of them. */
  since: number
}

export function pupilFrom(classId: string, facts: Facts): Pupil {
  const { ids, sent, work } = facts
  const decided = byKind(facts.decisions.toSorted(byTime))
  const listed = decided['pupil-listed']
  const lines = listed.filter((line) => line.class === classId)
  const typed = sent.find(({ pupil }) => pupil === ids[0]) ?? sent[0] ?? work[0]
  // The teacher's correction, or else the list's spelling, or else the first that the pupil typed.
  const name = (decided['pupil-renamed'].at(-1) ?? listed.at(-1) ?? typed)?.name ?? ''
  const [first = work[0]] = lines
  return {
    ...facts,
    id: ids[0],
    decided,
    name,
    surname: listed.findLast(({ surname }) => surname)?.surname ?? null,
    studentId: listed.findLast(({ studentId }) => studentId)?.studentId ?? null,
    email: listed.findLast(({ email }) => email)?.email ?? null,
    names: [...new Set([name, ...[...listed, ...sent].map((each) => each.name)])],
    tags: new Set(sent.map(({ playerTag }) => playerTag)),
    lines,
    since: lines[0]?.isLate === false ? 0 : (first?.at ?? 0),
  }
}

/** Makes one pupil of two, in the place of the first. */
export function absorb(classId: string, pupil: Pupil, other: Pupil): void {
  const facts: Facts = {
    ids: [...pupil.ids, ...other.ids],
    decisions: [...pupil.decisions, ...other.decisions],
    sent: [...pupil.sent, ...other.sent],
    work: [...pupil.work, ...other.work],
  }
  Object.assign(pupil, pupilFrom(classId, facts))
}

/** The lines and the senders that a pupil is known by. */
export function aliasesOf({ lines, sent }: Pupil): { id: string; name: string }[] {
  return distinct([...lines, ...sent], ({ pupil }) => pupil).map(({ pupil, name }) => ({ id: pupil, name }))
}
