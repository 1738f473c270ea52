import { sizeOf } from '../../shared/spans'
import type { Span } from '../../shared/vocabulary'

/** 1000, then 10,000 and up. `Intl.NumberFormat` would hold up the first screen while it loads its locale data. */
export function whole(number: number | bigint): string {
  return number > -10_000 && number < 10_000 ? `${number}` : `${number}`.replace(/\B(?=(\d{3})+$)/g, ',')
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${whole(count)} ${count === 1 ? one : many}`
}

export function guessCount(count: number): string {
  return counted(count, 'guess', 'guesses')
}

export function hundredths(number: number): string {
  return Math.abs(number).toFixed(2)
}

export function signedHundredths(number: number): string {
  const size = hundredths(number)
  return size === '0.00' ? size : `${number < 0 ? '−' : '+'}${size}`
}

export function battingAverage(won: number, played: number): string {
  if (won === 0) return '.000'
  if (won === played) return '1.000'
  // 1.000 is kept for a perfect record.
  return `.${String(Math.min(999, Math.round((1000 * won) / played))).padStart(3, '0')}`
}

export function spanText([from, to]: Span): string {
  return from === to ? whole(from) : `${whole(from)} to ${whole(to)}`
}

/** Such as “3, 4, 10 to 14”. Past `most` entries, the rest are only counted. */
export function spansText(spans: readonly Span[], most = Infinity): string {
  const entries = spans.flatMap(([from, to]): Span[] =>
    to === from + 1
      ? [
          [from, from],
          [to, to],
        ]
      : [[from, to]],
  )
  const shown = entries.slice(0, most).map(spanText).join(', ')
  return entries.length > most ? `${shown} and ${whole(sizeOf(entries.slice(most)))} more` : shown
}

export function wholeNumberRequest([least, greatest]: Span): string {
  return `Enter a whole number between ${whole(least)} and ${whole(greatest)}.`
}
