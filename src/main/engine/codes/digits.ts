/** The fields of a code are digits of one number, each with its own base, the least significant first. */
import { CHOOSERS, MODES } from '../../../shared/vocabulary'
import type { CodedGame } from './coded'
import { makeFrame } from './frame'

type Digits<Name extends string> = Record<Name, number>
type Setup = Pick<CodedGame, 'mode' | 'chooser' | 'help'>

/** Versions 2 and 3 both have these, after their first digit. */
export const SETUP_BASES = { help: 2, mode: 4, chooser: 4 }

export function digitsOf({ help, mode, chooser }: Setup): typeof SETUP_BASES {
  return { help: Number(help), mode: MODES.indexOf(mode), chooser: CHOOSERS.indexOf(chooser) }
}

export function setupIn(digits: typeof SETUP_BASES): Setup | undefined {
  const mode = MODES[digits.mode]
  const chooser = CHOOSERS[digits.chooser]
  return mode && chooser && { mode, chooser, help: digits.help === 1 }
}

/** Makes a code from the digits, with the bound as the most significant field. */
export function makeWithBound<Name extends string>(
  version: string,
  bound: number,
  bases: Digits<Name>,
  digits: Digits<Name>,
): string {
  let [fields, place] = [0n, 1n]
  for (const name in bases) {
    if (digits[name] < 0 || digits[name] >= bases[name]) throw new RangeError(`No code can hold that ${name}`)
    fields += BigInt(digits[name]) * place
    place *= BigInt(bases[name])
  }
  return makeFrame(version, fields + BigInt(bound) * place, BigInt(bound + 1) * place)
}

export function unpack<Name extends string>(
  fields: bigint,
  bases: Digits<Name>,
): [Digits<Name>, bound: number] {
  const digits = { ...bases }
  let rest = fields
  for (const name in bases) {
    digits[name] = Number(rest % BigInt(bases[name]))
    rest /= BigInt(bases[name])
  }
  return [digits, Number(rest)]
}
