/** Finds the words for a turn. */
import { t } from '../../shared/messages'
import { formatList } from '../../shared/messages/format'
import { sizeOf } from '../../shared/spans'
import type { RefusedNumber } from '../../shared/together-calls'
import type { MatchView, SeatView } from '../../shared/views/together'
import type { Turn } from '../../shared/vocabulary'
import { detail, main, refusalLine, type Line } from '../words/announcements'
import { nameOf } from './seats'

/** With this many numbers left or fewer, a miss of the bomb was a near one. */
const FEW_LEFT = 3

export function replyText(game: MatchView['game'], { guess, reply }: Turn): string {
  if (reply === 'low' || reply === 'high') return t(`hilo.${reply}`, { guess })
  return t(game === 'bomb' ? 'together.bomb.hit' : 'hilo.correct', { guess })
}

export function namesOf(seats: readonly SeatView[]): string {
  return formatList(seats.map(nameOf))
}

/** The seat's latest reply, which is also the reminder when its turn comes again. */
export function turnLines({ game, seats }: MatchView, seat: SeatView, isReplying: boolean): Line[] {
  const turn = seat.turns.at(-1)
  const first = main(turn ? replyText(game, turn) : t(`together.${game}.start`, { bound: seat.bound }))
  if (seat.hasHit) return [first]
  if (game === 'bomb') return [first, detail(bombRemark(sizeOf(seat.possible), isReplying))]
  const isLastChance = !isReplying && seats.some(({ hasHit }) => hasHit)
  return isLastChance ? [first, detail(t('together.lastChance'))] : [first]
}

function bombRemark(count: number, isReplying: boolean): string {
  if (isReplying) return t(count <= FEW_LEFT ? 'together.bomb.close' : 'together.bomb.safe')
  if (count === 1) return t('together.bomb.doomed')
  return t(count <= FEW_LEFT ? 'together.bomb.few' : 'together.bomb.odds', { count })
}

export function refusalLines(refused: RefusedNumber, bound: number): Line[] {
  if (refused.kind !== 'ruled-out') return [refusalLine(refused, bound)]
  const why = refused.by.reply === 'low' ? 'together.ruledOut.low' : 'together.ruledOut.high'
  return [main(t('together.ruledOut', refused)), detail(t(why, refused.by))]
}
