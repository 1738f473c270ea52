import { t } from '../../shared/messages'
import { formatNumber } from '../../shared/messages/format'
import { sizeOf } from '../../shared/spans'
import type { Span } from '../../shared/vocabulary'

export function hundredths(number: number): string {
  return formatNumber(Math.abs(number), { minimumFractionDigits: 2, maximumFractionDigits: 2 })
}

export function battingAverage(won: number, played: number): string {
  if (won === 0) return '.000'
  if (won === played) return '1.000'
  // 1.000 is kept for a perfect record.
  return `.${String(Math.min(999, Math.round((1000 * won) / played))).padStart(3, '0')}`
}

export function spanText([from, to]: Span): string {
  return from === to ? formatNumber(from) : t('app.span', { from, to })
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
  return entries.length > most ? t('app.andMore', { list: shown, count: sizeOf(entries.slice(most)) }) : shown
}

export function wholeNumberRequest([least, greatest]: Span): string {
  return t('app.enterWholeNumber', { least, greatest })
}
