/** What every version of a code shares: a version character, a scrambled body and two check characters. */
import type { CodeProblem } from '../../../shared/views/codes'

export const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ'
// The lengths lie far apart so that a dropped or doubled character never gives another valid length.
const BODY_LENGTHS = [5, 9, 13, 17]
const CHECK_LENGTH = 2
const CHECK_PRIME = 1021
// Multiplying by an odd number hides the fields from the eye. The two are inverses modulo 2^85.
const SCRAMBLE = 0x19e3779b97f4a7c15n
const UNSCRAMBLE = 0x18941cf1de83e19937733dn

/** `ceiling` is above the fields of every code with the same bound, so that length tells nothing of a secret. */
export function makeFrame(version: string, fields: bigint, ceiling: bigint): string {
  const length = BODY_LENGTHS.find((digits) => ceiling <= 32n ** BigInt(digits))
  if (length === undefined) throw new RangeError('No code can hold so large a bound')
  const head = version + encode(fields * SCRAMBLE, length)
  return (head + checkOf(head)).replace(/.{4}(?=.)/g, '$&-')
}

/** `code` is bare: in capitals, without dashes or spaces. */
export function parseFrame(code: string): { version: string; fields: bigint } | { problem: CodeProblem } {
  const head = code.slice(0, -CHECK_LENGTH)
  const body = head.slice(1)

  if (!BODY_LENGTHS.includes(body.length)) return { problem: 'length' }
  const wellFormed = [...code].every((character) => ALPHABET.includes(character))
  if (!wellFormed || code !== head + checkOf(head)) return { problem: 'mistyped' }
  return { version: head.charAt(0), fields: BigInt.asUintN(body.length * 5, decode(body) * UNSCRAMBLE) }
}

/** A remainder modulo a prime above 32 changes with any one character. */
function checkOf(head: string): string {
  return encode((decode(head) * 1024n) % BigInt(CHECK_PRIME), CHECK_LENGTH)
}

function encode(value: bigint, length: number): string {
  const digitAt = (place: number): string => ALPHABET.charAt(Number((value >> BigInt(place * 5)) & 31n))
  return Array.from({ length }, (_, index) => digitAt(length - 1 - index)).join('')
}

function decode(characters: string): bigint {
  return [...characters].reduce((value, character) => value * 32n + BigInt(ALPHABET.indexOf(character)), 0n)
}
