/** Takes the hand-ins out of texts and into a set, and tells what became of each. */
import { MAX_PUPILS } from '../../shared/class-limits'
import type { CollectResult, Damage, Names } from '../../shared/views/class'
import type { AskCoach } from '../coach/questions'
import { makeSetCode } from '../engine/codes'
import { findHandIns, type Found } from './finding'
import { groupBy } from './group-by'
import type { HandIn } from './hand-in'
import { includes } from './pupils'
import type { Register } from './register'
import { fitsChooser, flawInHandIn } from './replay'

export interface Delivery {
  /** Of the file. Null for pasted text. */
  name: string | null
  /** Null if it could not be read. */
  text: string | null
}

export interface Finds {
  found: Found[]
  /** The files in which nothing was found. */
  barren: Delivery[]
}

interface Intake {
  result: CollectResult
  /** The set that took them. */
  code: string | null
  /** Those that belong to other sets. */
  others: HandIn[]
}

const NAMES_TOLD = 40

/** Null as soon as one set is seen to have too many pupils. */
export function findIn(deliveries: readonly Delivery[]): Finds | null {
  const found: Found[] = []
  const barren: Delivery[] = []
  const playersBySet = new Map<string, Set<number>>()

  for (const { name, text } of deliveries) {
    const before = found.length
    for (const each of findHandIns(text ?? '')) {
      // A hand-in that has lost its readable line may still be known by its file.
      found.push('cause' in each ? { ...each, name: each.name ?? name } : each)
      if ('cause' in each) continue
      const code = makeSetCode(each.handIn.set)
      const players = (playersBySet.get(code) ?? new Set()).add(each.handIn.playerTag)
      if (players.size > MAX_PUPILS) return null
      playersBySet.set(code, players)
    }
    if (name !== null && found.length === before) barren.push({ name, text })
  }
  return { found, barren }
}

/** With no set open, the hand-ins go to the one that most of them belong to. */
export async function collect(
  { found, barren }: Finds,
  open: string | null,
  register: Register,
  coach: AskCoach,
): Promise<Intake> {
  const handIns = found.flatMap((each) => ('handIn' in each ? each.handIn : []))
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
  const damaged: Damage[] = found.filter((each) => 'cause' in each)
  for (const handIn of own) {
    const sameRun = known.get(handIn.runTag) ?? []
    if (sameRun.some((other) => includes(other, handIn))) {
      fates.already.push(handIn)
      continue
    }
    const cause = flawInHandIn(handIn) ?? ((await fitsChooser(handIn, coach)) ? null : 'impossible')
    if (cause) damaged.push({ name: handIn.name, cause })
    else {
      fates[sameRun.some((other) => includes(handIn, other)) ? 'longer' : 'added'].push(handIn)
      known.set(handIn.runTag, [...sameRun, handIn])
    }
  }
  if (code !== null) register.add(code, [...fates.added, ...fates.longer])

  const result = {
    added: namesOf(fates.added),
    longer: namesOf(fates.longer),
    already: namesOf(fates.already),
    otherSet: namesOf(others),
    damaged: groupBy(damaged, ({ cause }) => cause).map(([cause, each]) => ({ cause, ...namesOf(each) })),
    withoutHandIn: namesOf(barren.filter(({ text }) => text !== null)),
    unreadable: namesOf(barren.filter(({ text }) => text === null)),
  }
  return { result, code, others }
}

function namesOf(items: readonly { name: string | null }[]): Names {
  return { count: items.length, names: items.flatMap(({ name }) => name ?? []).slice(0, NAMES_TOLD) }
}
