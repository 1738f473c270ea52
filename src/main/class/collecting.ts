/** Takes the hand-ins out of texts and into a set, and tells what became of each. */
import type { Delivery } from '../../shared/class-files'
import { MAX_HAND_INS, MAX_PUPILS } from '../../shared/class-limits'
import type { CollectResult, Damage, Names, CollectRefusal } from '../../shared/views/class'
import type { AskCoach } from '../coach/questions'
import { makeSetCode } from '../engine/codes'
import { findHandIns } from './find-hand-ins'
import { groupBy } from './group-by'
import { packHandIn, type HandIn } from './hand-in'
import { includes } from './pupils'
import type { Register } from './register'
import { fitsChooser, flawInHandIn } from './replay'

export interface Finds {
  handIns: HandIn[]
  damaged: Damage[]
  /** The files in which nothing was found. */
  emptyFiles: Delivery[]
}

interface Intake {
  result: CollectResult
  /** The set that took them. */
  code: string | null
  /** Those that belong to other sets. */
  others: HandIn[]
}

const NAMES_TOLD = 40

/** Stops as soon as a limit is seen to be passed. */
export function findIn(deliveries: readonly Delivery[]): Finds | { refusal: CollectRefusal } {
  const finds: Finds = { handIns: [], damaged: [], emptyFiles: [] }
  const seen = new Set<HandIn>()
  const different = new Set<string>()
  const playersBySet = new Map<string, Set<number>>()

  function excessWith(handIn: HandIn): CollectRefusal | null {
    if (seen.has(handIn)) return null
    seen.add(handIn)
    const code = makeSetCode(handIn.set)
    const players = (playersBySet.get(code) ?? new Set()).add(handIn.playerTag)
    playersBySet.set(code, players)
    if (players.size > MAX_PUPILS) return 'too-many-pupils'
    return different.add(packHandIn(handIn)).size > MAX_HAND_INS ? 'too-many-hand-ins' : null
  }

  for (const { name, text } of deliveries) {
    let isEmpty = true
    for (const found of findHandIns(text ?? '')) {
      isEmpty = false
      if ('cause' in found) {
        // A hand-in that has lost its readable line may still be known by its file.
        finds.damaged.push({ ...found, name: found.name ?? name })
        continue
      }
      const refusal = excessWith(found.handIn)
      if (refusal) return { refusal }
      finds.handIns.push(found.handIn)
    }
    if (isEmpty && name !== null) finds.emptyFiles.push({ name, text })
  }
  return finds
}

/** With no set open, the hand-ins go to the one that most of them belong to. */
export async function collect(
  { handIns, damaged: unread, emptyFiles }: Finds,
  open: string | null,
  register: Register,
  coach: AskCoach,
): Promise<Intake> {
  const bySet = groupBy(handIns, ({ set }) => makeSetCode(set)).sort(
    ([, one], [, other]) => other.length - one.length,
  )
  const code = open ?? bySet[0]?.[0] ?? null
  const own = bySet.find(([each]) => each === code)?.[1] ?? []
  const others = bySet.flatMap(([each, theirs]) => (each === code ? [] : theirs))
  if (code !== null && register.pupilsOf(code, [...new Set(own)]).length > MAX_PUPILS) {
    return { result: { refusal: 'too-many-pupils' }, code: open, others: [] }
  }

  const known = new Map<number, HandIn[]>(
    groupBy(code === null ? [] : register.handInsOf(code), ({ runTag }) => runTag),
  )
  const fates: Record<'added' | 'longer' | 'already', HandIn[]> = { added: [], longer: [], already: [] }
  const damaged = [...unread]
  const toKeep = new Set<HandIn>()
  for (const handIn of own) {
    const sameRun = known.get(handIn.runTag) ?? []
    const held = sameRun.find((other) => includes(other, handIn))
    if (held) {
      fates.already.push(handIn)
      // If it was played here, it must now outlast its player.
      toKeep.add(held)
      continue
    }
    const cause = flawInHandIn(handIn) ?? ((await fitsChooser(handIn, coach)) ? null : 'impossible')
    if (cause) damaged.push({ name: handIn.name, cause })
    else {
      fates[sameRun.some((other) => includes(handIn, other)) ? 'longer' : 'added'].push(handIn)
      known.set(handIn.runTag, [...sameRun, handIn])
      toKeep.add(handIn)
    }
  }
  if (code !== null) register.add(code, [...toKeep])

  const result = {
    added: namesOf(fates.added),
    longer: namesOf(fates.longer),
    already: namesOf(fates.already),
    otherSet: namesOf(others),
    damaged: groupBy(damaged, ({ cause }) => cause).map(([cause, each]) => ({ cause, ...namesOf(each) })),
    withoutHandIn: namesOf(emptyFiles.filter(({ text }) => text !== null)),
    unreadable: namesOf(emptyFiles.filter(({ text }) => text === null)),
  }
  return { result, code, others }
}

function namesOf(items: readonly { name: string | null }[]): Names {
  return { count: items.length, names: items.flatMap(({ name }) => name ?? []).slice(0, NAMES_TOLD) }
}
