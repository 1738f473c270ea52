/** Gathers what the teacher has said belongs together, before anything is inferred. */
import { groupBy } from '../group-by'
import { byTime, followJoins, latest, senderOf, workKey } from '../store/decisions'
import type { Decision, Decisions, Receipt } from '../store/decisions'
import type { SchoolClass } from './classes'
import { wordCount } from './names'

/** A line of the list, a sender, or several that were joined. A pupil has one or more. */
export interface Identity {
  id: string
  /** In any of the teacher's classes, so that a name goes along when a set is moved. */
  lines: Decision<'pupil-listed'>[]
  renames: Decision<'pupil-renamed'>[]
  separations: Decision<'pupil-separated'>[]
  /** The first receipt of each of its senders. */
  senders: Receipt[]
  /** The work of its senders that was given to nobody else, and the work that was given to it. */
  work: Receipt[]
  /** Whether the teacher has treated it as a pupil. */
  isConfirmed: boolean
}

export interface Identities {
  /** Those on the class's list, and then the others as their work arrived. */
  identities: Identity[]
  rootOf: (pupil: string) => string
  isGiven: (work: Receipt) => boolean
}

export function identitiesIn({ id: classId, sets }: SchoolClass, decisions: Decisions): Identities {
  const rootOf = followJoins(decisions)
  const byRoot = <Item extends { pupil: string }>(items: Item[]): Map<string, Item[]> =>
    new Map(groupBy(items, ({ pupil }) => rootOf(pupil)))
  const [lines, renames] = [byRoot(decisions['pupil-listed']), byRoot(decisions['pupil-renamed'])]
  const [separations, joins] = [byRoot(decisions['pupil-separated']), byRoot(decisions['pupil-joined'])]
  const [gifts, excuses] = [byRoot(decisions['work-given']), byRoot(decisions['pupil-excused'])]
  const given = latest(decisions['work-given'], workKey)

  const receipts = sets.flatMap(({ work }) => work).sort(byArrival)
  const firsts = groupBy(receipts, senderOf).map(([, [first]]) => first)
  const senders = new Map(groupBy(firsts, (each) => rootOf(senderOf(each))))
  const work = new Map(groupBy(receipts, (each) => rootOf(given.get(workKey(each))?.pupil ?? senderOf(each))))
  const listed = decisions['pupil-listed'].filter((line) => line.class === classId)

  const identities = [...new Set([...listed.map(({ pupil }) => rootOf(pupil)), ...work.keys()])].map(
    (id) => ({
      id,
      lines: lines.get(id) ?? [],
      renames: renames.get(id) ?? [],
      separations: separations.get(id) ?? [],
      senders: senders.get(id) ?? [],
      work: work.get(id) ?? [],
      isConfirmed: [lines, renames, separations, joins, gifts, excuses].some((each) => each.has(id)),
    }),
  )
  return { identities, rootOf, isGiven: (each) => given.has(workKey(each)) }
}

/** The teacher's correction, or else the list's spelling, or else the first that the pupil typed. */
export function nameOf(identities: readonly Identity[]): string {
  const last = (kind: 'renames' | 'lines'): string | undefined =>
    identities
      .flatMap((each): Decision<'pupil-renamed' | 'pupil-listed'>[] => each[kind])
      .sort(byTime)
      .at(-1)?.name
  const { id, senders = [], work = [] } = identities[0] ?? {}
  const typed = senders.find((each) => senderOf(each) === id) ?? senders[0] ?? work[0]
  return last('renames') ?? last('lines') ?? typed?.name ?? ''
}

export function namesOf(identity: Identity): string[] {
  return [
    ...new Set([nameOf([identity]), ...[...identity.lines, ...identity.senders].map(({ name }) => name)]),
  ]
}

/** Among those that came together, a full name goes before a short one that might be taken for it. */
function byArrival(one: Receipt, other: Receipt): number {
  const order =
    one.at - other.at || wordCount(other.name) - wordCount(one.name) || one.started - other.started
  if (order !== 0) return order
  const isFirst = one.set === other.set ? String(one.run) < String(other.run) : one.set < other.set
  return isFirst ? -1 : 1
}
