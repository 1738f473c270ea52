/** Finds the words for puzzles. */
import { t } from '../../shared/messages'
import { formatList } from '../../shared/messages/format'
import {
  isPaidInCoins,
  isPuzzleCode,
  levelOf,
  PAR_STARS,
  type Clue,
  type Puzzle,
  type PuzzleTurn,
} from '../../shared/puzzles'
import { spansOf } from '../../shared/spans'
import type { PuzzleEnding, PuzzleView } from '../../shared/views/puzzles'
import { main, refusalLine, type Line } from '../words/announcements'
import { spansText } from '../words/numbers'
import { fullReply, isBand } from '../words/replies'

export function goalOf(puzzle: Puzzle, par: number): string {
  return t(isPaidInCoins(puzzle) ? 'puzzles.coins.goal' : 'puzzles.goal', { par })
}

export function numbersText(numbers: readonly number[]): string {
  return spansText(spansOf(numbers))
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

export function feedbackOf({ puzzle, steps, remark }: PuzzleView): Line {
  if (remark?.kind === 'not-a-number' || remark?.kind === 'out-of-bounds')
    return refusalLine(remark, puzzle.bound)
  const last = steps.at(-1)
  if (!last) return main(t('puzzles.start'))
  return {
    ...main(replySentence(last, steps.at(-2)?.guess)),
    heat: isBand(last.reply) ? last.reply : undefined,
  }
}

export function hintOf({ puzzle, remark, hasHint, boardHint }: PuzzleView): string | null {
  if (remark?.kind === 'hint')
    return t(remark.keepsPar ? 'puzzles.hint.number' : 'puzzles.hint.tooLate', { guess: remark.guess })
  if (!hasHint) return null
  const idea = t(`puzzles.${puzzle.twists[0]}.hint`)
  if (!boardHint) return puzzle.previewIsHint ? `${t('puzzles.bands.preview')} ${idea}` : idea
  if (boardHint.kind === 'pair') return t('puzzles.hint.pair', boardHint)
  if (!('numbers' in boardHint)) return t(`puzzles.hint.${boardHint.kind}`)
  const question = t(`puzzles.hint.${boardHint.kind}`, { numbers: numbersText(boardHint.numbers) })
  // In a mix, two numbers need not cost the cheaper tag.
  return puzzle.twists.length > 1 ? question : `${question} ${idea}`
}

export function triesText({ best, tries }: PuzzleEnding): string {
  return best.stars >= PAR_STARS
    ? t('puzzles.result.solved', { count: best.inTry })
    : t('puzzles.result.unsolved', { count: tries })
}

/** It tells the tries and the stars, and no guess. Null for a level, and for a daily puzzle until it is solved. */
export function sharedResult({ id, puzzle, endless }: PuzzleView, ending: PuzzleEnding): string | null {
  const code = isPuzzleCode(id) ? id : endless?.code
  if (levelOf(id) || (!code && ending.best.stars < PAR_STARS)) return null
  const twists = formatList(puzzle.twists.map((twist) => t(`puzzles.${twist}.name`)))
  return [
    code ? t('puzzles.share.coded', { twists }) : t('puzzles.share.title', { date: id, chapter: twists }),
    triesText(ending),
    '⭐'.repeat(ending.best.stars),
    code && t('share.code', { code }),
  ]
    .filter(Boolean)
    .join('\n')
}
