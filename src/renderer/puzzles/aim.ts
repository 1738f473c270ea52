/** Arabic, Persian and full-width digits. The last hexadecimal figure of each one's code is its value. */
const OTHER_DIGITS = /[٠-٩۰-۹０-９]/g

/** The tile that the text in the guess field points at, if any. */
export function aimOf(text: string, bound: number): number | null {
  const number = Number(text.replace(OTHER_DIGITS, (digit) => String(digit.charCodeAt(0) % 16)))
  return Number.isInteger(number) && number >= 1 && number <= bound ? number : null
}
