/** The fields of a code are digits of one number, each with its own base, the least significant first. */
import { CHOOSER_NUMBERS, keyNumbered, MODE_NUMBERS, type CodedGame } from './coded'
import { makeFrame } from './frame'

type Digits<Name extends string> = Record<Name, number>
type Setup = Pick<CodedGame, 'mode' | 'chooser' | 'help'>

/** Versions 2 and 3 both have these, after their first digit. */
export const SETUP_BASES = { help: 2, mode: 4, chooser: 4 }

export function digitsOf({ help, mode, chooser }: Setup): typeof SETUP_BASES {
  return { help: Number(help), mode: MODE_NUMBERS[mode], chooser: CHOOSER_NUMBERS[chooser] }
}

export function setupIn(digits: typeof SETUP_BASES): Setup | undefined {
  const mode = keyNumbered(MODE_NUMBERS, digits.mode)
  const chooser = keyNumbered(CHOOSER_NUMBERS, digits.chooser)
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
