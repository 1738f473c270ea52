import { stripVTControlCharacters } from 'node:util'
import { MAX_NAME_LENGTH } from '../../shared/limits'

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu
// Control characters and direction overrides would disturb the text around a name.
const DISRUPTIVE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u206f\ufff9-\ufffb]/gu
const BLANK_EDGES = /^[\s\u200b\u200e\u200f]+|[\s\u200b\u200e\u200f]+$/g

/** The name as it is kept, or null if the text is blank or too long. */
export function parseName(text: string): string | null {
  const name = stripVTControlCharacters(text)
    .replace(/\s+/g, ' ')
    .replace(DISRUPTIVE, '')
    .replace(BLANK_EDGES, '')
    .normalize()
  return nameKey(name) !== '' && !isTooLong(name) ? name : null
}

export function isSameName(one: string, other: string): boolean {
  return nameKey(one) === nameKey(other)
}

/** Labels namesakes as Sam and Sam (2), in the order given, and never with somebody's own name. */
export function labelsFor(names: readonly string[]): string[] {
  const ownNames = new Set(names.map(nameKey))
  const counts = new Map<string, number>()
  return names.map((name) => {
    let count = (counts.get(nameKey(name)) ?? 0) + 1
    while (count > 1 && ownNames.has(nameKey(`${name} (${count})`))) count++
    counts.set(nameKey(name), count)
    return count > 1 ? `${name} (${count})` : name
  })
}

/** Characters are counted as a reader sees them, so an emoji or a letter with its marks is one. */
function isTooLong(name: string): boolean {
  return name.length > MAX_NAME_LENGTH && [...new Intl.Segmenter().segment(name)].length > MAX_NAME_LENGTH
}

/** Equal for names that differ only in letter case or Unicode form. */
export function nameKey(name: string): string {
  // Upper case first, so that ß meets SS and ς meets σ.
  return name.normalize('NFKC').replace(INVISIBLE, '').trim().toUpperCase().toLowerCase().normalize()
}
