import { t } from '../../shared/messages'
import { formatNumber, formatSeries } from '../../shared/messages/format'
import { sizeOf } from '../../shared/spans'
import type { Span } from '../../shared/vocabulary'

export function hundredths(number: number): string {
  return formatNumber(Math.abs(number), { minimumFractionDigits: 2, maximumFractionDigits: 2 })
}

export function battingAverage(won: number, played: number): string {
  // 1.000 is kept for a perfect record.
  const thousandths = won === 0 ? 0 : Math.min(won === played ? 1000 : 999, Math.round((1000 * won) / played))
  // Baseball drops the zero before a point.
  return formatNumber(thousandths / 1000, { minimumFractionDigits: 3 }).replace(/^0\./, '.')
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
  const shown = formatSeries(entries.slice(0, most).map(spanText))
  return entries.length > most ? t('app.andMore', { list: shown, count: sizeOf(entries.slice(most)) }) : shown
}

export function wholeNumberRequest([least, greatest]: Span): string {
  return t('app.enterWholeNumber', { least, greatest })
}
