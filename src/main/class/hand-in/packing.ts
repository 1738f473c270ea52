/** Whole numbers as the letters and digits of a code, which no chat program takes for markup. */
import { ALPHABET } from '../../engine/codes'

/** A character holds one hexadecimal digit. Those in the upper half of the alphabet say that more follow. */
const BASE = 16
const NUMBER = new RegExp(`[${ALPHABET.slice(BASE)}]{0,8}[${ALPHABET.slice(0, BASE)}]`, 'gy')

export function packNumbers(numbers: readonly number[]): string {
  return numbers.map(packNumber).join('')
}

/** Null unless the characters are numbers from first to last. */
export function unpackNumbers(characters: string): number[] | null {
  const numbers = characters.match(NUMBER) ?? []
  return numbers.join('').length === characters.length ? numbers.map(unpackNumber) : null
}

function packNumber(number: number): string {
  if (number < BASE) return ALPHABET.charAt(number)
  return ALPHABET.charAt(BASE + (number % BASE)) + packNumber(Math.floor(number / BASE))
}

function unpackNumber(characters: string): number {
  return [...characters].reduceRight((number, each) => number * BASE + (ALPHABET.indexOf(each) % BASE), 0)
}
