/** What a game counts for. */
import { MODE_FACTS } from '../../shared/modes'
import type { Section } from '../../shared/vocabulary'
import { chooserOf } from './choosers'
import type { Game } from './game'
import type { GameRecord } from './record'
import { policyOf } from './sources'

export interface Counting {
  /** Where the game is listed. */
  section: Section
  /** Whether it counts towards played, won, streaks and mean guesses, if it is a first attempt. */
  inFigures: boolean
  /** Whether it also counts towards fewest guesses, skill and grades. */
  unaided: boolean
}

export function countingOf(
  game: Pick<GameRecord, 'mode' | 'chooser' | 'source' | 'firstHint' | 'repeatOf'>,
): Counting {
  const policy = policyOf(game)
  const { sections } = MODE_FACTS[game.mode]
  const inFigures = policy.inFigures && game.repeatOf === undefined
  return {
    section: policy.section ?? sections[game.chooser] ?? sections.fair,
    inFigures,
    unaided: inFigures && game.firstHint === null,
  }
}

/** Equal for a player's attempts at one thing, such as a date's Daily. Null for a game that nobody can play twice. */
export function attemptKeyOf(
  game: Pick<Game, 'mode' | 'bound' | 'chooser' | 'source' | 'secret'>,
): string | null {
  const { attempt } = policyOf(game)
  if (attempt === null) return null
  return [attempt, game.mode, game.bound, game.chooser, chooserOf(game).fixesNumber ? game.secret : ''].join(
    ' ',
  )
}

/** The earliest record for each attempt key. A later one, which a restore can bring, is kept and counts for nothing. */
export function firstAttempts(records: readonly GameRecord[]): Map<string, GameRecord> {
  const firsts = new Map<string, GameRecord>()
  for (const record of records) {
    const key = record.repeatOf === undefined ? attemptKeyOf(record) : null
    if (key !== null && record.endedAt < (firsts.get(key)?.endedAt ?? Infinity)) firsts.set(key, record)
  }
  return firsts
}

/** Whether a finished game came after another attempt at the same thing. */
export function isLaterAttempt(
  game: Game & Pick<GameRecord, 'repeatOf'>,
  attempts: readonly GameRecord[],
): boolean {
  const key = attemptKeyOf(game)
  const first = key === null ? undefined : firstAttempts(attempts).get(key)
  return game.repeatOf !== undefined || (first !== undefined && first.id !== game.id)
}
