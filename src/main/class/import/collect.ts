/** Takes the hand-ins out of texts and into their sets, and tells what became of each. */
import { MAX_HAND_INS, MAX_PUPILS, MAX_SETS_AT_ONCE } from '../../../shared/class-limits'
import { DAMAGES, type Collected, type Damage, type Names } from '../../../shared/views/collecting'
import { makeSetCode } from '../../engine/codes'
import { groupBy } from '../group-by'
import { includes } from '../hand-in/attempts'
import { tagOf } from '../hand-in/dealing'
import { findHandIns } from '../hand-in/find'
import { makeHandIn, packHandIn, type HandIn } from '../hand-in/format'
import { fitsChooser, flawInHandIn } from '../hand-in/replay'
import { workIn } from '../store/decisions'
import type { ClassTools } from '../tools'
import { PastLimit } from './limits'
import type { Delivery } from './read'

/** What became of a hand-in, which goes by its pupil's name, or of a file. */
export interface Fate {
  kind: Exclude<keyof Collected, 'otherText' | 'damaged'> | Damage['cause']
  name: string | null
  file: string | null
  handIn?: HandIn
}
type Arrival = Fate & { handIn: HandIn }

interface CollectPolicy {
  player: string
  /** Whether to take these, which are all of one set. */
  wants: (code: string, handIns: HandIn[]) => boolean
  /** False for what comes by itself, which never brings back what the teacher removed. */
  isByHand: boolean
}

const NAMES_TOLD = 40

/** Past a limit it throws, and nothing is added. */
export async function collect(
  deliveries: readonly Delivery[],
  { player, wants, isByHand }: CollectPolicy,
  tools: ClassTools,
): Promise<Fate[]> {
  const { school } = tools.store
  const mayCome = (handIn: HandIn): boolean => isByHand || tools.store.isWanted(handIn)
  const fates = findIn(deliveries).filter(({ handIn }) => !handIn || mayCome(handIn))
  const arrivals = fates.filter((each): each is Arrival => each.handIn !== undefined)

  function outcomeFor(code: string, handIns: HandIn[]): Fate['kind'] {
    const isKnown = school.sets.has(code)
    if (isKnown && !school.setOf(player, code)) return 'otherPlayer'
    // A pupil who pastes their own hand-in must not become the teacher of all who played the set here.
    if (!isKnown && handIns.every(({ playerTag }) => playerTag === tagOf(player))) return 'already'
    if (!wants(code, handIns)) return 'otherSet'
    const work = [...(school.sets.get(code)?.work ?? []), ...handIns.map(workIn)]
    if (new Set(work.map(({ pupil }) => pupil)).size > MAX_PUPILS) throw new PastLimit('too-many-pupils')
    return 'added'
  }

  const wanted = new Map<string, Arrival[]>()
  for (const [code, own] of groupBy(arrivals, ({ handIn }) => makeSetCode(handIn.set))) {
    const handIns = own.map(({ handIn }) => handIn)
    const kind = outcomeFor(code, handIns)
    for (const arrival of own) arrival.kind = kind
    if (kind === 'added') wanted.set(code, own)
  }
  if (wanted.size > MAX_SETS_AT_ONCE) throw new PastLimit('too-many-sets')

  const sound: HandIn[] = []
  for (const [code, own] of wanted) sound.push(...(await sift(own, tools.store.handInsOf(code), tools)))
  // The teacher may have removed some while the coach checked them.
  tools.store.receive(player, sound.filter(mayCome))
  return fates
}

/** Stops as soon as the limit is seen to be passed. */
function findIn(deliveries: readonly Delivery[]): Fate[] {
  const different = new Set<string>()
  return deliveries.flatMap((delivery): Fate[] => {
    const { file } = delivery
    if ('kind' in delivery) return [{ ...delivery, name: file }]
    const found = Array.from(findHandIns(delivery.text), (each): Fate => {
      // A hand-in that has lost its readable line may still be known by its file.
      if ('cause' in each) return { kind: each.cause, name: each.name ?? file, file }
      if (different.add(packHandIn(each.handIn)).size > MAX_HAND_INS) throw new PastLimit('too-many-hand-ins')
      return { kind: 'added', name: each.handIn.name, file, ...each }
    })
    return found.length > 0 || file === null ? found : [{ kind: 'withoutHandIn', name: file, file }]
  })
}

/** Gives those that are new and keep to the rules. */
async function sift(arrivals: Arrival[], held: HandIn[], { bulkCoach }: ClassTools): Promise<HandIn[]> {
  const known = groupBy(held, ({ runTag }) => runTag)
  const sound: HandIn[] = []
  for (const arrival of arrivals) {
    const { handIn } = arrival
    const sameRun = known.get(handIn.runTag) ?? []
    const isHeld = sameRun.some((other) => includes(other, handIn))
    const problem = isHeld
      ? 'already'
      : (flawInHandIn(handIn) ?? ((await fitsChooser(handIn, bulkCoach)) ? null : 'impossible'))
    arrival.kind = problem ?? (sameRun.some((other) => includes(handIn, other)) ? 'longer' : 'added')
    if (problem) continue
    known.set(handIn.runTag, [...sameRun, handIn])
    sound.push(handIn)
  }
  return sound
}

export function reportOn(fates: readonly Fate[]): Collected {
  const groups = groupBy(fates, ({ kind }) => kind)
  function namesOf(kind: Fate['kind']): Names {
    const own = groups.get(kind) ?? []
    return { count: own.length, names: own.flatMap(({ name }) => name ?? []).slice(0, NAMES_TOLD) }
  }
  const others = groups.get('otherSet')?.flatMap(({ handIn }) => (handIn ? makeHandIn(handIn) : []))
  return {
    added: namesOf('added'),
    longer: namesOf('longer'),
    already: namesOf('already'),
    otherSet: namesOf('otherSet'),
    otherText: [...new Set(others)].join('\n'),
    otherPlayer: namesOf('otherPlayer'),
    damaged: DAMAGES.filter((cause) => groups.has(cause)).map((cause) => ({ cause, ...namesOf(cause) })),
    withoutHandIn: namesOf('withoutHandIn'),
    skipped: namesOf('skipped'),
    unreadable: namesOf('unreadable'),
  }
}
