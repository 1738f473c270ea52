/** Game codes, as docs/game-codes.md specifies them. Nothing here may change for version 1. */
import type { CodeProblem } from '../../shared/views/app'
import type { Mode } from '../../shared/vocabulary'
import { hasValidBound } from './rules'

export interface CodedGame {
  mode: Mode
  bound: number
  secret: number
  help: boolean
}

const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ'
const VERSION = '1'
const CODED_MODES: readonly Mode[] = ['hilo', 'higher-lower', 'hot-cold']
// The lengths lie far apart so that a dropped or doubled character never gives another valid length.
const BODY_LENGTHS = [5, 9, 13]
const CHECK_LENGTH = 2
const CHECK_PRIME = 1021
// Multiplying by an odd number hides the fields from the eye. The two are inverses modulo 2^65.
const SCRAMBLE = 0x19e3779b97f4a7c15n
const UNSCRAMBLE = 0xf1de83e19937733dn

export function makeCode({ mode, bound, secret, help }: CodedGame): string {
  const length = BODY_LENGTHS.find((digits) => gamesBelow(BigInt(bound + 1)) * 6n <= 32n ** BigInt(digits))
  if (length === undefined) throw new RangeError(`No code can hold the bound ${bound}`)

  const game = gamesBelow(BigInt(bound)) + BigInt(secret - 1)
  const fields = game * 6n + BigInt(CODED_MODES.indexOf(mode) * 2 + Number(help))
  const head = VERSION + encode(fields * SCRAMBLE, length)
  return (head + checkOf(head)).replace(/.{4}(?=.)/g, '$&-')
}

export function parseCode(text: string): CodedGame | { problem: CodeProblem } {
  const code = text
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{Dash}\p{Default_Ignorable_Code_Point}]/gu, '')
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1')
  const head = code.slice(0, -CHECK_LENGTH)
  const body = head.slice(VERSION.length)

  if (!BODY_LENGTHS.includes(body.length)) return { problem: 'length' }
  const wellFormed = [...code].every((character) => ALPHABET.includes(character))
  if (!wellFormed || code !== head + checkOf(head)) return { problem: 'mistyped' }
  if (!head.startsWith(VERSION)) return { problem: 'newer' }

  const game = unpack(BigInt.asUintN(body.length * 5, decode(body) * UNSCRAMBLE))
  return game && makeCode(game).replaceAll('-', '') === code ? game : { problem: 'mistyped' }
}

function unpack(fields: bigint): CodedGame | null {
  const game = fields / 6n
  // The square root is a float, so it only gives a place to start from.
  let bound = BigInt(Math.floor(Math.sqrt(2 * Number(game)))) + 2n
  while (gamesBelow(bound) > game) bound--

  const mode = CODED_MODES[Number(fields % 6n) >> 1]
  if (!mode || !hasValidBound({ mode, bound: Number(bound) })) return null
  return {
    mode,
    bound: Number(bound),
    secret: Number(game - gamesBelow(bound)) + 1,
    help: fields % 2n === 1n,
  }
}

/** How many pairs of bound and secret have a smaller bound. */
function gamesBelow(bound: bigint): bigint {
  return (bound * (bound - 1n)) / 2n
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
