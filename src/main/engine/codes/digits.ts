/** The fields of a code are digits of one number, each with its own base, the least significant first. */
import { makeFrame } from './frame'

export type Digits<Bases> = Record<keyof Bases, number>

/** Makes a code from the digits, with the bound as the most significant field. */
export function makeWithBound<Bases extends Digits<Bases>>(
  version: string,
  bound: number,
  bases: Bases,
  digits: Digits<Bases>,
): string {
  const fieldsWith = (top: number): bigint => pack(BigInt(top), bases, digits)
  const oneBound = fieldsWith(1) - fieldsWith(0)
  return makeFrame(version, fieldsWith(bound), oneBound * BigInt(bound + 1))
}

function pack<Bases extends Digits<Bases>>(top: bigint, bases: Bases, digits: Digits<Bases>): bigint {
  return (Object.keys(bases) as (keyof Bases)[]).reduceRight((fields, name) => {
    if (digits[name] < 0 || digits[name] >= bases[name])
      throw new RangeError(`No code can hold that ${String(name)}`)
    return fields * BigInt(bases[name]) + BigInt(digits[name])
  }, top)
}

export function unpack<Bases extends Digits<Bases>>(
  fields: bigint,
  bases: Bases,
): [digits: Digits<Bases>, top: bigint] {
  const digits: Digits<Bases> = { ...bases }
  let top = fields
  for (const name of Object.keys(bases) as (keyof Bases)[]) {
    digits[name] = Number(top % BigInt(bases[name]))
    top /= BigInt(bases[name])
  }
  return [digits, top]
}
