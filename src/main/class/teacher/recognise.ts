/** Decides whose a new tag is. Where that could be more than one answer, it leaves the question to the teacher. */
import { nameKey } from '../../engine/name'

/** A pupil, as far as recognising them goes. */
export interface Acquaintance {
  id: string
  playerTags: number[]
  /** The teacher's name for them, and every one that they have given. */
  names: string[]
  /** Whether the set already has work of theirs under another tag. */
  hasHandedIn: boolean
}

export interface Newcomer {
  playerTag: number
  name: string
  isFirstAttempt: boolean
}

export type Recognition = { pupil: string; isByName: boolean } | { mayBe: string[] }

/** `others` are the newcomers that came with this one. */
export function recognise(
  newcomer: Newcomer,
  others: readonly Newcomer[],
  known: readonly Acquaintance[],
): Recognition {
  const exact = known.filter(({ names }) => names.some((name) => isSameAs(name, newcomer.name)))
  const byName = known.filter(
    (each) => exact.includes(each) || each.names.some((name) => isShortFor(newcomer.name, name)),
  )

  const owner = ownerOfTag(newcomer, others, known)
  if (owner) {
    const isContradicted = exact.length > 0 && !exact.includes(owner)
    return isContradicted ? { mayBe: idsOf([owner, ...exact]) } : { pupil: owner.id, isByName: false }
  }

  const [only, second] = byName
  if (!only)
    return {
      mayBe: idsOf(known.filter(({ names }) => names.every((name) => isShortFor(name, newcomer.name)))),
    }
  const hasRival = others.some(
    (other) =>
      only.playerTags.includes(other.playerTag) ||
      only.names.some(
        (name) => isSameAs(name, other.name) || (exact.length === 0 && isShortFor(other.name, name)),
      ),
  )
  return second || only.hasHandedIn || hasRival
    ? { mayBe: idsOf(byName) }
    : { pupil: only.id, isByName: true }
}

/** A player has one first attempt at a set. A second shows that a data folder was copied, and the tag with it. */
function ownerOfTag(
  { playerTag, isFirstAttempt }: Newcomer,
  others: readonly Newcomer[],
  known: readonly Acquaintance[],
): Acquaintance | undefined {
  const [owner, second] = known.filter(({ playerTags }) => playerTags.includes(playerTag))
  const hasTwin = others.some((other) => other.playerTag === playerTag && other.isFirstAttempt)
  return second || (isFirstAttempt && (owner?.hasHandedIn || hasTwin)) ? undefined : owner
}

/** Letter case, accents, punctuation and the order of the words make no difference. */
export function isSameAs(one: string, other: string): boolean {
  return formOf(one).key === formOf(other).key
}

/** “Ada” and “Ada L” are short for “Ada Lovelace”. */
export function isShortFor(short: string, full: string): boolean {
  const [[first, ...rest], [own, ...others]] = [formOf(short).words, formOf(full).words]
  const isAmong = (word: string): boolean =>
    others.some((other) => other === word || (/^\p{L}$/u.test(word) && other.startsWith(word)))
  return first === own && rest.length <= others.length && rest.every(isAmong) && !isSameAs(short, full)
}

/** A class of 500 compares each name 500 times. */
const forms = new Map<string, { words: string[]; key: string }>()

function formOf(name: string): { words: string[]; key: string } {
  const known = forms.get(name)
  if (known) return known
  // Only the accents of Latin letters: in other scripts, marks tell names apart.
  const plain = nameKey(name)
    .normalize('NFD')
    .replace(/(?<=[a-z])\p{M}+/gu, '')
    .replace(/['’]/g, '')
  const words = plain.split(/[\s\p{P}]+/u).filter((word) => word !== '')
  const form = { words, key: words.toSorted().join(' ') || plain }
  forms.set(name, form)
  return form
}

function idsOf(pupils: readonly Acquaintance[]): string[] {
  return [...new Set(pupils.map(({ id }) => id))].sort()
}
