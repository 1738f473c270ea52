/** The classes and their sets, as they follow from the decisions and the receipts. */
import { makeSetCode, parseSetCode, type CodedSet } from '../../engine/codes'
import { groupBy } from '../group-by'
import { idFrom } from '../hand-in/dealing'
import {
  byKind,
  byTime,
  CONFIRMED,
  latest,
  type ClassData,
  type Decisions,
  type Receipt,
} from '../store/decisions'
import { fitsName } from './names'

export interface ClassSet {
  code: string
  coded: CodedSet
  name: string | null
  madeAt: number
  /** Its teacher. Null for one that every player sees. */
  player: string | null
  classId: string
  /** False while its class follows from who handed it in. */
  isPlaced: boolean
  /** Whether the teacher made it or moved it, and did not only collect it. */
  isAssigned: boolean
  hidesNames: boolean
  /** When the teacher chose an attempt to count, by its ID. */
  chosenAttempts: Record<string, number>
  work: Receipt[]
}

export interface SchoolClass {
  id: string
  name: string | null
  player: string | null
  bySurname: boolean
  /** The earliest first. */
  sets: ClassSet[]
  /** The names on its list. */
  listed: string[]
}

export interface Classes {
  decisions: Decisions
  sets: Map<string, ClassSet>
  /** A class with no set and no name on its list is gone. */
  classes: Map<string, SchoolClass>
}

type Sender = Pick<Receipt, 'playerTag' | 'name'>

/** So many names in common are no longer chance. */
const SURE_NAMES = 3

export function classesIn(data: ClassData): Classes {
  const decisions = byKind(data.decisions)
  const sets = setsIn(decisions, data.receipts)
  const namings = new Map(groupBy(decisions['class-named'], (each) => each.class))
  const sortings = latest(decisions['class-sorted'], (each) => each.class)
  const classes = new Map<string, SchoolClass>()
  function classWith(id: string, player: string | null): SchoolClass {
    const named = namings.get(id)
    const found = classes.get(id) ?? {
      id,
      name: named?.at(-1)?.name ?? null,
      player: named ? (named.findLast((each) => each.player !== null)?.player ?? null) : player,
      bySurname: sortings.get(id)?.bySurname ?? false,
      sets: [],
      listed: [],
    }
    classes.set(id, found)
    return found
  }

  for (const line of decisions['pupil-listed']) classWith(line.class, line.player).listed.push(line.name)
  for (const set of sets) if (set.isPlaced) classWith(set.classId, set.player).sets.push(set)
  const members = new Map([...classes.values()].map((each) => [each, new Members(each)]))
  for (const set of sets.filter(({ isPlaced }) => !isPlaced)) {
    const own = [...members].filter(([each]) => isSeenBy(each, set.player))
    const home = bestOverlap(set.work, own)?.home ?? classWith(set.classId, set.player)
    set.classId = home.id
    home.sets.push(set)
    members.set(home, (members.get(home) ?? new Members(home)).add(set.work))
  }
  for (const each of classes.values()) each.sets.sort(byAge)
  return { decisions, classes, sets: new Map(sets.map((set) => [set.code, set])) }
}

export function isSeenBy(item: { player: string | null }, player: string | null): boolean {
  return (item.player ?? player) === player
}

/** Whether these surely come from one of the classes. One Sam says little in a folder that a whole school uses. */
export function areFrom(senders: readonly Sender[], classes: readonly SchoolClass[]): boolean {
  const members = classes.map((each): [SchoolClass, Members] => [each, new Members(each)])
  return bestOverlap(senders, members)?.isSure ?? false
}

function setsIn(decisions: Decisions, receipts: readonly Receipt[]): ClassSet[] {
  const codeOf = ({ set }: { set: string }): string => set
  const [names, hidden] = [latest(decisions['set-named'], codeOf), latest(decisions['names-hidden'], codeOf)]
  const moves = new Map(groupBy(decisions['set-moved'], codeOf))
  const choices = new Map(groupBy(decisions['attempt-chosen'], codeOf))
  const work = new Map(groupBy(receipts, codeOf))
  return groupBy(decisions['set-added'], codeOf)
    .flatMap(([code, additions]): ClassSet[] => {
      const coded = codedSetOf(code)
      if (!coded) return []
      const claims = [...additions, ...(moves.get(code) ?? [])].sort(byTime)
      const player = claims.findLast((each) => each.player !== null)?.player ?? null
      const move = moves.get(code)?.findLast((each) => each.player === player)
      const set = {
        code,
        coded,
        player,
        work: work.get(code) ?? [],
        name: names.get(code)?.name ?? null,
        madeAt: Math.min(...additions.map(({ madeAt }) => madeAt)),
        classId: move?.class ?? idFrom(`class ${code}`),
        isPlaced: move !== undefined,
        isAssigned: move !== undefined && move.at > CONFIRMED,
        hidesNames: hidden.get(code)?.areHidden ?? false,
        chosenAttempts: Object.fromEntries(choices.get(code)?.map(({ attempt, at }) => [attempt, at]) ?? []),
      }
      return [set]
    })
    .sort(byAge)
}

/** Every change derives every set again. */
const codedSets = new Map<string, CodedSet>()

/** Only an edited file or backup holds a code that is not written as HiLo writes it. */
function codedSetOf(code: string): CodedSet | undefined {
  const coded = codedSets.has(code) ? null : parseSetCode(code)
  if (coded && makeSetCode(coded) === code) codedSets.set(code, coded)
  return codedSets.get(code)
}

function byAge(one: ClassSet, other: ClassSet): number {
  return one.madeAt - other.madeAt || (one.code < other.code ? -1 : 1)
}

/** The tags and the names that a class has seen. */
class Members {
  readonly tags = new Set<number>()
  readonly names: Set<string>

  constructor({ listed, sets }: SchoolClass) {
    this.names = new Set(listed)
    for (const { work } of sets) this.add(work)
  }

  add(senders: readonly Sender[]): this {
    for (const { playerTag, name } of senders) {
      this.tags.add(playerTag)
      this.names.add(name)
    }
    return this
  }
}

/** The class that has more than half of the senders, or a small one that they have outgrown. */
function bestOverlap(
  work: readonly Sender[],
  classes: readonly [SchoolClass, Members][],
): { home: SchoolClass; isSure: boolean } | undefined {
  const senders = [...latest(work, ({ playerTag, name }) => `${playerTag} ${name}`).values()]
  return classes
    .map(([home, { tags, names }]) => {
      const strangers = senders.filter(({ playerTag }) => !tags.has(playerTag))
      const byTag = senders.length - strangers.length
      const known = strangers.length > 0 ? [...names] : []
      const shared = byTag + strangers.filter(({ name }) => known.some((each) => fitsName(name, each))).length
      const isSure = byTag > 0 || shared >= SURE_NAMES
      return {
        home,
        isSure,
        shared,
        byTag,
        size: isSure ? Math.min(senders.length, names.size) : senders.length,
      }
    })
    .filter(({ shared, size }) => shared > size / 2)
    .sort((one, other) => other.shared - one.shared || other.byTag - one.byTag)[0]
}
