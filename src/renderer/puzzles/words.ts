/** Finds the words for puzzles. */
import { t } from '../../shared/messages'
import { formatNumber } from '../../shared/messages/format'
import { rungOf, type Clue, type Level, type PuzzleId, type PuzzleTurn } from '../../shared/puzzles'
import { spansOf } from '../../shared/spans'
import type { PuzzleEnding, PuzzleView } from '../../shared/views/puzzles'
import { BANDS, type Band } from '../../shared/vocabulary'
import { main, type Line } from '../words/announcements'
import { spansText, wholeNumberRequest } from '../words/numbers'
import { fullReply } from '../words/replies'

export function goalOf({ prices }: Level, par: number): string {
  return t(prices ? 'puzzles.coins.goal' : 'puzzles.goal', { par })
}

export function numbersText(numbers: readonly number[]): string {
  return spansText(spansOf(numbers))
}

export function isBand(reply: Clue): reply is Band {
  return BANDS.some((band) => band === reply)
}

/** `before` is the guess before, of which a late reply speaks. */
export function replySentence({ guess, reply }: PuzzleTurn, before = 0): string {
  if (isBand(reply)) return t(`hotCold.${reply}`)
  if (reply === 'low' || reply === 'high' || reply === 'correct') return t(`hilo.${reply}`, { guess })
  if (reply === 'was-low' || reply === 'was-high') return t(`puzzles.reply.${reply}`, { guess, before })
  return t(`puzzles.reply.${reply}`, { guess })
}

/** What a reply says of its own guess, in a word or two. */
export function replyWord(reply: Clue): string {
  if (isBand(reply) || reply === 'low' || reply === 'high' || reply === 'correct') return fullReply(reply)
  return t(reply === 'was-low' || reply === 'was-high' ? 'puzzles.tile.wrong' : `puzzles.tile.${reply}`)
}

/** A reply speaks of where the number was, so the guess may be possible again. */
export function hoppedText(guess: number, possible: readonly number[]): string {
  return possible.includes(guess) ? t('puzzles.runaway.hoppedOnto', { guess }) : t('puzzles.runaway.hopped')
}

export function feedbackOf({ level, steps, remark }: PuzzleView): Line {
  if (remark?.kind === 'not-a-number') return main(wholeNumberRequest([1, level.bound]))
  if (remark?.kind === 'out-of-bounds')
    return main(t('game.outOfBounds', { number: formatNumber(BigInt(remark.digits)) }))
  const last = steps.at(-1)
  if (!last) return main(t('puzzles.start'))
  return {
    ...main(replySentence(last, steps.at(-2)?.guess)),
    heat: isBand(last.reply) ? last.reply : undefined,
  }
}

/** It tells the tries and the stars, and no guess. Null for a level of the ladder. */
export function sharedResult(
  puzzle: PuzzleId,
  { chapter }: Level,
  best: PuzzleEnding['best'],
): string | null {
  if (rungOf(puzzle)) return null
  return [
    t('puzzles.share.title', { date: puzzle, chapter: t(`puzzles.${chapter}.name`) }),
    t('puzzles.result.solved', { count: best.inTry }),
    '⭐'.repeat(best.stars),
  ].join('\n')
}
