/** Whether a game that comes from outside could have been played by the rules. */
import { MODE_FACTS } from '../../shared/modes'
import { contains } from '../../shared/spans'
import type { EntryFault } from '../../shared/views/data'
import { chooserOf, isPlayable } from './choosers'
import { outcomeOf, positionOf, type Game } from './game'
import type { GameRecord } from './record'
import { allowanceOf, falseReplies } from './rules'
import { policyOf } from './sources'

/** Why no game could have left this record, or null if one could. */
export function flawInRecord(record: GameRecord): EntryFault | null {
  const { secret, turns, marks } = record
  const hit = turns.findIndex(({ guess }) => guess === secret)
  const outcome = outcomeOf({ ...record, gaveUp: true })

  const flaw = flawInSetup(record)
  if (flaw) return flaw
  if (turns.length === 0 && policyOf(record).attempt === null) return 'no-guess'
  if (turns.length > (allowanceOf(record) ?? Infinity)) return 'too-many-guesses'
  if (hit >= 0 && hit < turns.length - 1) return 'goes-on-after-win'
  if (record.outcome !== outcome || (outcome === 'won') !== hit >= 0) return 'outcome'
  if (!repliesFit(record)) return 'replies'
  if (marks && marks.grades.length !== turns.length) return 'grades'
  if (typeof marks?.skill === 'number' && (record.firstHint !== null || outcome === 'given-up'))
    return 'skill'
  return null
}

/** Why this cannot be a game in progress, or null if it can. */
export function flawInUnfinished(game: Game): EntryFault | null {
  const flaw = flawInSetup(game)
  if (flaw) return flaw
  if (game.turns.some(({ reply }) => reply === 'correct')) return 'already-won'
  if (game.turns.length >= (allowanceOf(game) ?? Infinity)) return 'no-guess-left'
  if ((game.secret !== null) !== chooserOf(game).fixesNumber) return 'chooser'
  return repliesFit(game) ? null : 'replies'
}

function flawInSetup(game: Game | GameRecord): EntryFault | null {
  const { hints, fits } = policyOf(game)
  if (!isPlayable(game)) return 'bound'
  if (game.firstHint !== null && !hints) return 'no-hints'
  if (game.lieAt !== null && !chooserOf(game).mayLie) return 'chooser'
  if ((game.secret ?? 1) > game.bound) return 'number-out-of-bounds'
  if (game.turns.some(({ guess }) => guess > game.bound)) return 'guess-out-of-bounds'
  return fits?.(game) === false ? 'not-its-date' : null
}

function repliesFit(game: Game | GameRecord): boolean {
  if (game.secret === null) return positionOf(game).possible.length > 0
  const lies = falseReplies(MODE_FACTS[game.mode].rules, game.turns, game.secret)
  if (lies.length === 0) return true
  return lies.every(({ index }) => index === game.lieAt) && contains(positionOf(game).possible, game.secret)
}
