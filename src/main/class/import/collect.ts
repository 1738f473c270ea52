/** Takes the hand-ins out of texts and into their sets, and tells what became of each. */
import { MAX_HAND_INS, MAX_PUPILS, MAX_SETS_AT_ONCE } from '../../../shared/class-limits'
import type { Collected, CollectRefusal, Damage, Names } from '../../../shared/views/collecting'
import type { AskCoach } from '../../coach/questions'
import { makeSetCode } from '../../engine/codes'
import { tagOf } from '../hand-in/dealing'
import type { Delivered } from './read'
import { findHandIns } from '../hand-in/find'
import { groupBy } from '../group-by'
import { makeHandIn, packHandIn, type HandIn } from '../hand-in/format'
import { fitsChooser, flawInHandIn } from '../hand-in/replay'
import { includes } from '../reports/attempts'
import { senderOf } from '../store/decisions'
import type { ClassStore } from '../store/store'

export type Refused = { refusal: CollectRefusal }

/** What became of everything that came. Files go by their names. */
export interface Intake
  extends
    Record<'added' | 'longer' | 'already' | 'otherSet' | 'otherPlayer', HandIn[]>,
    Record<'withoutHandIn' | 'skipped' | 'unreadable', string[]> {
  damaged: Damage[]
}

export interface CollectPolicy {
  player: string
  /** Whether to take these, which are all of one set. */
  wants: (code: string, handIns: HandIn[]) => boolean
  /** False for what comes by itself, which never brings back what the teacher removed. */
  isByHand: boolean
}

const NAMES_TOLD = 40

export function emptyIntake(): Intake {
  const files = { withoutHandIn: [], skipped: [], unreadable: [] }
  return { added: [], longer: [], already: [], otherSet: [], otherPlayer: [], damaged: [], ...files }
}

/** Past a limit, nothing is added. */
export async function collect(
  { texts, skipped, unreadable }: Delivered,
  policy: CollectPolicy,
  store: ClassStore,
  coach: AskCoach,
): Promise<Intake | Refused> {
  const intake = { ...emptyIntake(), skipped, unreadable }
  const found = findIn(texts, intake)
  if ('refusal' in found) return found

  const { school } = store
  const wanted: [string, HandIn[]][] = []
  for (const [code, handIns] of groupBy(found, ({ set }) => makeSetCode(set))) {
    const isKnown = school.sets.has(code)
    const kept = handIns.filter((handIn) => policy.isByHand || !store.isRemoved(handIn))
    if (isKnown && !school.setOf(policy.player, code)) intake.otherPlayer.push(...kept)
    // A pupil who pastes their own hand-in must not become the teacher of all who played the set here.
    else if (!isKnown && kept.every(({ playerTag }) => playerTag === tagOf(policy.player)))
      intake.already.push(...kept)
    else if (!policy.wants(code, kept)) intake.otherSet.push(...kept)
    else wanted.push([code, kept])
  }
  if (wanted.length > MAX_SETS_AT_ONCE) return { refusal: 'too-many-sets' }
  const pupilsIn = ([code, handIns]: [string, HandIn[]]): number =>
    new Set([...(school.sets.get(code)?.work ?? []), ...handIns].map(senderOf)).size
  if (wanted.some((each) => pupilsIn(each) > MAX_PUPILS)) return { refusal: 'too-many-pupils' }

  const sound: HandIn[] = []
  for (const [code, handIns] of wanted)
    sound.push(...(await sift(handIns, store.handInsOf(code), intake, coach)))
  store.receive(sound, policy)
  return intake
}

/** Stops as soon as the limit is seen to be passed. */
function findIn(texts: Delivered['texts'], intake: Intake): HandIn[] | Refused {
  const handIns: HandIn[] = []
  const different = new Set<string>()
  for (const { name, text } of texts) {
    let isEmpty = true
    for (const found of findHandIns(text)) {
      isEmpty = false
      // A hand-in that has lost its readable line may still be known by its file.
      if ('cause' in found) intake.damaged.push({ ...found, name: found.name ?? name })
      else if (different.add(packHandIn(found.handIn)).size > MAX_HAND_INS)
        return { refusal: 'too-many-hand-ins' }
      else handIns.push(found.handIn)
    }
    if (isEmpty && name !== null) intake.withoutHandIn.push(name)
  }
  return handIns
}

/** Gives those that are new and keep to the rules. */
async function sift(handIns: HandIn[], held: HandIn[], intake: Intake, coach: AskCoach): Promise<HandIn[]> {
  const known = new Map<number, HandIn[]>(groupBy(held, ({ runTag }) => runTag))
  const sound: HandIn[] = []
  for (const handIn of handIns) {
    const sameRun = known.get(handIn.runTag) ?? []
    if (sameRun.some((other) => includes(other, handIn))) {
      intake.already.push(handIn)
      continue
    }
    const cause = flawInHandIn(handIn) ?? ((await fitsChooser(handIn, coach)) ? null : 'impossible')
    if (cause) intake.damaged.push({ name: handIn.name, cause })
    else {
      intake[sameRun.some((other) => includes(handIn, other)) ? 'longer' : 'added'].push(handIn)
      known.set(handIn.runTag, [...sameRun, handIn])
      sound.push(handIn)
    }
  }
  return sound
}

export function reportOn(intake: Intake): Collected {
  const whose = (items: readonly { name: string | null }[]): Names => ({
    count: items.length,
    names: items.flatMap(({ name }) => name ?? []).slice(0, NAMES_TOLD),
  })
  const files = (names: string[]): Names => whose(names.map((name) => ({ name })))
  return {
    added: whose(intake.added),
    longer: whose(intake.longer),
    already: whose(intake.already),
    otherSet: whose(intake.otherSet),
    otherText: [...new Set(intake.otherSet.map(makeHandIn))].join('\n'),
    otherPlayer: whose(intake.otherPlayer),
    damaged: groupBy(intake.damaged, ({ cause }) => cause).map(([cause, each]) => ({
      cause,
      ...whose(each),
    })),
    withoutHandIn: files(intake.withoutHandIn),
    skipped: files(intake.skipped),
    unreadable: files(intake.unreadable),
  }
}
