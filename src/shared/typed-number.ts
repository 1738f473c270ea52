import { usesDecimalComma } from './messages/format'
import type { Span } from './vocabulary'

export type TypedNumber =
  | { kind: 'number'; value: number }
  /** `digits` is text because the number may be too large to be exact. */
  | { kind: 'out-of-bounds'; digits: string }
  | { kind: 'not-a-number' }

const MAX_LENGTH = 40
const DIGIT = /\p{Nd}/u

// Not NFKC, which would also turn ² and ① into digits.
const PLAIN_FORMS: readonly [RegExp, string][] = [
  [/\p{Default_Ignorable_Code_Point}/gu, ''],
  [/\p{Zs}/gu, ' '],
  [/[−－–]/g, '-'],
  [/＋/g, '+'],
  [/[，٬]/g, ','],
  [/[．。]/g, '.'],
  [/[’‘ʼ＇]/g, "'"],
]

const UNGROUPED = /^[+-]?\d+(?=(\.0{0,2})?$)/
const GROUPED = /^[+-]?[1-9]\d{0,2}([,' ])(\d{2,3}\1)*\d{3}(?=(\.0{0,2})?$)/
// `1.000.00` is more likely a million that lost a zero than a thousand.
const GROUPED_BY_POINTS = /^[+-]?[1-9]\d{0,2}\.(\d{2,3}\.)*\d{3}(?=\.?$)/

/**
 * Reads a whole number as people type it. It reads all of the text or none of it. Every way to group digits is
 * understood everywhere, but `1,00` is one only where the comma is the decimal sign. Elsewhere it has lost a zero.
 */
export function parseTypedNumber(
  text: string,
  [least, greatest]: Span,
  decimalComma = usesDecimalComma(),
): TypedNumber {
  if ([...text].length > MAX_LENGTH) return { kind: 'not-a-number' }

  const plain = PLAIN_FORMS.reduce((result, [form, sign]) => result.replace(form, sign), text)
    .replace(/\p{Nd}/gu, digitValue)
    .trim()
  const whole = wholePart(plain) ?? (decimalComma ? wholePart(swapSigns(plain)) : undefined)
  if (!whole) return { kind: 'not-a-number' }

  const value = BigInt(whole.replace(/[^\d-]/g, ''))
  if (value < least || value > greatest) return { kind: 'out-of-bounds', digits: String(value) }
  return { kind: 'number', value: Number(value) }
}

function wholePart(text: string): string | undefined {
  return (UNGROUPED.exec(text) ?? GROUPED.exec(text) ?? GROUPED_BY_POINTS.exec(text))?.[0]
}

function swapSigns(text: string): string {
  return text.replace(/[.,]/g, (sign) => (sign === '.' ? ',' : '.'))
}

/** Unicode lays out every script's digits in a row from 0 to 9, and some rows touch. */
function digitValue(digit: string): string {
  const codePoint = digit.codePointAt(0) ?? 0
  let before = 0
  while (DIGIT.test(String.fromCodePoint(codePoint - before - 1))) before++
  return String(before % 10)
}

/** The number within the bounds that some typing stands for, if any. */
export function typedNumberIn(text: string, bounds: Span): number | null {
  const typed = parseTypedNumber(text, bounds)
  return typed.kind === 'number' ? typed.value : null
}
