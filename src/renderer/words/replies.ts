import { t } from '../../shared/messages'
import type { BandView } from '../../shared/views/play'
import type { Mode, Reply } from '../../shared/vocabulary'
import { spanText } from './numbers'

export function fullReply(reply: Reply): string {
  return t(reply === 'icy' ? 'reply.icy.full' : `reply.${reply}`)
}

/** A reply in a list. Higher/Lower speaks of the number where HiLo speaks of the guess. */
export function shortReply(reply: Reply, mode?: Mode): string {
  if (mode === 'higher-lower' && reply !== 'correct')
    return t(reply === 'low' ? 'reply.higher' : 'reply.lower')
  return t(`reply.${reply}`)
}

export function distanceText({ nearest, farthest }: BandView): string {
  return farthest === Infinity ? t('reply.orMore', { distance: nearest }) : spanText([nearest, farthest])
}
