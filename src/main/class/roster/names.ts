/** Compares pupils' names. Letter case, Latin accents, punctuation and the order of the words make no difference. */
import { memo } from '../../../shared/memo'
import { nameKey } from '../../engine/name'

export function isAlike(one: string, other: string): boolean {
  return formOf(one).key === formOf(other).key
}

/** “Ada”, “Ada L” and “lovelace ada” all fit “Ada Lovelace”. */
export function fitsName(given: string, full: string): boolean {
  if (isAlike(given, full)) return true
  const [short, long] = [formOf(given).words, formOf(full).words]
  if (short.length === 0 || short[0] !== long[0] || short.length > long.length) return false
  return short
    .slice(1)
    .every((word) => long.slice(1).some((other) => other === word || isInitial(word, other)))
}

export function isRelated(one: string, other: string): boolean {
  return fitsName(one, other) || fitsName(other, one)
}

/** Worth a question: “Ben”, “Benjamn” and “Roe” are close to “Benjamin Roe”, and “Ben Smith” is not. */
export function isClose(one: string, other: string): boolean {
  const [short = [], long = []] = [formOf(one).words, formOf(other).words].sort((a, b) => a.length - b.length)
  const isAmong = (word: string, index: number): boolean =>
    long.some((each) => isNear(word, each) || (index > 0 && (isInitial(word, each) || isInitial(each, word))))
  return short.length > 0 && short.every(isAmong)
}

/** “Sam” is a shortening of “Samantha Fox”. */
export function isShortening(given: string, full: string): boolean {
  return isClose(given, full) && (formOf(full).words[0] ?? '').startsWith(formOf(given).words[0] ?? '')
}

export function wordCount(name: string): number {
  return formOf(name).words.length
}

function isInitial(letter: string, word: string): boolean {
  return /^\p{L}$/u.test(letter) && word.startsWith(letter)
}

/** One begins the other, or they differ by one slip of the keyboard. */
function isNear(one: string, other: string): boolean {
  if (one === other) return true
  const shorter = Math.min(one.length, other.length)
  if (shorter < 3 || /\d/.test(one + other)) return false
  let same = 0
  while (same < shorter && one[same] === other[same]) same++
  const [rest, otherRest] = [one.slice(same), other.slice(same)]
  const swapped = rest.charAt(1) + rest.charAt(0) + rest.slice(2)
  // A letter too many, two that are swapped, a letter too few, or a wrong one.
  const isSlip =
    [rest.slice(1), swapped].includes(otherRest) || [rest, rest.slice(1)].includes(otherRest.slice(1))
  return same === shorter || (shorter > 3 && isSlip)
}

/** A class of 500 compares each name 500 times. */
const forms = memo<string, { words: string[]; key: string }>()

function formOf(name: string): { words: string[]; key: string } {
  return forms(name, () => {
    // Only the accents of Latin letters: in other scripts, marks tell names apart.
    const plain = nameKey(name)
      .normalize('NFD')
      .replace(/(?<=[a-z])\p{M}+/gu, '')
      .replace(/['’]/g, '')
    const words = plain.split(/[\s\p{P}]+/u).filter((word) => word !== '')
    return { words, key: words.toSorted().join(' ') || plain }
  })
}
