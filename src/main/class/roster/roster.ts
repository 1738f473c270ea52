/** The pupils of a class, and whose each piece of work is. All of it is derived, and none of it stored. */
import type { Absence } from '../../../shared/views/class-results'
import { groupBy, latest } from '../group-by'
import { tagOf } from '../hand-in/dealing'
import { byKind, followJoins, isSeenBy, workKey } from '../store/decisions'
import type { Decision, Decisions, Work } from '../store/decisions'
import { wordCount } from './names'
import { pupilFrom, type Pupil } from './pupil'
import { fitting, recognise } from './recognise'
import type { ClassSet } from './sets'

export interface Roster {
  pupils: Pupil[]
  /** Work that counts for nobody until the teacher says whose it is, with those whose it may be. */
  doubts: Map<Work, Pupil[]>
  /** What stands for each name while names are hidden. */
  numbers: Map<Pupil, number>
  /** Why a pupil has no work in a set. */
  absenceOf: (pupil: Pupil, set: ClassSet) => Absence
}

/** Any of these shows that the teacher has treated a sender as a pupil. */
const ABOUT_PUPILS = [
  'pupil-listed',
  'pupil-renamed',
  'pupil-excused',
  'pupil-joined',
  'pupil-separated',
  'work-given',
] as const

export function rosterOf(
  { id: classId, player, sets }: { id: string; player: string | null; sets: ClassSet[] },
  all: Decisions,
): Roster {
  const seen = ABOUT_PUPILS.flatMap((kind) => [...all[kind]]).filter((each) => isSeenBy(each, player))
  const decisions = byKind(seen)
  const rootOf = followJoins(decisions)
  const gifts = latest(decisions['work-given'], workKey)
  const arrivals = sets.flatMap(({ work }) => work).sort(byArrival)
  const about = groupBy(seen, ({ pupil }) => rootOf(pupil))
  const sent = groupBy(arrivals, ({ pupil }) => rootOf(pupil))
  const work = groupBy(arrivals, (each) => rootOf((gifts.get(workKey(each)) ?? each).pupil))
  const listed = decisions['pupil-listed'].filter((line) => line.class === classId)
  const ids = new Set([...listed.map(({ pupil }) => rootOf(pupil)), ...work.keys()])
  const toldApart = [...ids].map((id) =>
    pupilFrom(classId, {
      ids: [id],
      decisions: about.get(id) ?? [],
      sent: sent.get(id) ?? [],
      work: work.get(id) ?? [],
    }),
  )
  const { pupils, doubts } = recognise(classId, toldApart)

  // Where a name fits two pupils, the teacher is asked, whatever its tag.
  for (const [name, own] of groupBy(arrivals, (each) => each.name)) {
    const fits = fitting(name, Infinity, pupils)
    for (const each of fits.length > 1 ? own : []) {
      const candidates = fitting(name, each.at, fits)
      if (candidates.length > 1 && !gifts.has(workKey(each)) && !doubts.has(each))
        doubts.set(each, candidates)
    }
  }
  for (const pupil of pupils) pupil.work = pupil.work.filter((each) => !doubts.has(each))

  const claims = all['pupil-numbered'].filter((each) => each.class === classId)
  const places = new Map(sets.map(({ code }, index) => [code, index]))
  return {
    pupils,
    doubts,
    numbers: numbersOf(pupils, claims, rootOf),
    absenceOf({ decided, lines: [line], work }, set) {
      const excuse = decided['pupil-excused'].findLast((each) => each.set === set.code)
      if (excuse) return excuse.isExcused ? 'excused' : 'missing'
      const wasListed = line && (!line.isLate || set.work.every(({ at }) => at > line.at))
      const hadWorked = work.some((each) => (places.get(each.set) ?? 0) <= (places.get(set.code) ?? 0))
      return wasListed || hadWorked || set.work.length === 0 ? 'missing' : 'joined-later'
    },
  }
}

/** Where two pupils claim one number, the earlier keeps it. One who has none gets the lowest that was never given. */
function numbersOf(
  pupils: Pupil[],
  claims: Decision<'pupil-numbered'>[],
  rootOf: (pupil: string) => string,
): Map<Pupil, number> {
  const byId = new Map(pupils.flatMap((pupil) => pupil.ids.map((id) => [id, pupil])))
  const holders = new Map<number, Pupil>()
  const numbers = new Map<Pupil, number>()
  for (const { pupil: id, number } of claims) {
    const pupil = byId.get(rootOf(id))
    if (!pupil || (holders.get(number) ?? pupil) !== pupil) continue
    holders.set(number, pupil)
    // The number of a row that was joined to theirs stands only until they have their own.
    if (id === pupil.id || !numbers.has(pupil)) numbers.set(pupil, number)
  }

  const taken = new Set(claims.map(({ number }) => number))
  let free = 1
  // This order tells nothing of their names.
  for (const pupil of pupils.toSorted((one, other) => tagOf(one.id) - tagOf(other.id))) {
    while (taken.has(free)) free++
    if (!numbers.has(pupil)) numbers.set(pupil, free++)
  }
  return numbers
}

/** Among those that came together, a full name goes before a short one that might be taken for it. */
function byArrival(one: Work, other: Work): number {
  const order = one.at - other.at || wordCount(other.name) - wordCount(one.name)
  return order || one.started - other.started || (workKey(one) < workKey(other) ? -1 : 1)
}
