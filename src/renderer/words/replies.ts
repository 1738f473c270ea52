import type { BandView } from '../../shared/views/play'
import type { Mode, Reply } from '../../shared/vocabulary'

export const REPLY_WORDS: Record<Reply, string> = {
  correct: 'correct',
  low: 'low',
  high: 'high',
  'scalding-hot': 'scalding hot',
  'extremely-warm': 'extremely warm',
  'very-warm': 'very warm',
  warm: 'warm',
  cold: 'cold',
  'very-cold': 'very cold',
  'extremely-cold': 'extremely cold',
  icy: 'icy freezing miserably cold',
}

/** So that colour is never the only cue. An arrow points towards the number. */
export const REPLY_SYMBOLS: Record<Reply, string> = {
  correct: '✓',
  low: '↑',
  high: '↓',
  'scalding-hot': '▲▲▲▲',
  'extremely-warm': '▲▲▲',
  'very-warm': '▲▲',
  warm: '▲',
  cold: '▽',
  'very-cold': '▽▽',
  'extremely-cold': '▽▽▽',
  icy: '▽▽▽▽',
}

/** A reply in a list. Higher/Lower speaks of the number where HiLo speaks of the guess. */
export function shortReply(reply: Reply, mode?: Mode): string {
  if (mode === 'higher-lower' && reply !== 'correct') return reply === 'low' ? 'higher' : 'lower'
  return reply === 'icy' ? 'icy' : REPLY_WORDS[reply]
}

export function distanceText({ nearest, farthest }: BandView): string {
  if (farthest === Infinity) return `${nearest} or more`
  return nearest === farthest ? `${nearest}` : `${nearest} to ${farthest}`
}
