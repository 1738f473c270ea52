import type { Phrase } from '../../shared/views/learn'
import { t, type MessageKey } from '../../shared/messages'
import { formatNumber } from '../../shared/messages/format'
import type { Turn } from '../../shared/vocabulary'

/** The values were checked against the key where the phrase was made. */
export function wordsOf({ key, values }: Phrase): string {
  return (t as (key: MessageKey, values?: object) => string)(key, values)
}

export function replyText({ guess, reply }: Turn): string {
  if (reply === 'low' || reply === 'high' || reply === 'correct') return t(`hilo.${reply}`, { guess })
  return t(`hotCold.${reply}`)
}

const SECONDS_IN = { year: 31_557_600, day: 86_400, hour: 3600, minute: 60 }

/** In the largest unit of which there are at least two. */
export function durationText(seconds: number): string {
  const [unit, length] = Object.entries(SECONDS_IN).find(([, each]) => seconds >= 2 * each) ?? ['second', 1]
  return formatNumber(Math.round(seconds / length), { style: 'unit', unit, unitDisplay: 'long' })
}
