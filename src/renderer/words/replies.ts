import { t, type PlainKey } from '../../shared/messages'
import type { BandView } from '../../shared/views/play'
import { BANDS, type Band, type Mode, type Reply } from '../../shared/vocabulary'
import { spanText } from './numbers'

/** Replies speak of the guess, except in a mode that has words of its own. */
const OWN_WORDS: Partial<Record<Mode, Partial<Record<Reply, PlainKey>>>> = {
  'higher-lower': { low: 'reply.higher', high: 'reply.lower' },
}

export function isBand(reply: string | undefined): reply is Band {
  return BANDS.some((band) => band === reply)
}

/** A reply in a list. */
export function shortReply(reply: Reply, mode?: Mode): string {
  return t((mode && OWN_WORDS[mode]?.[reply]) ?? `reply.${reply}`)
}

export function fullReply(reply: Reply, mode?: Mode): string {
  return reply === 'icy' ? t('reply.icy.full') : shortReply(reply, mode)
}

export function distanceText({ nearest, farthest }: BandView): string {
  return farthest === Infinity ? t('reply.orMore', { distance: nearest }) : spanText([nearest, farthest])
}
