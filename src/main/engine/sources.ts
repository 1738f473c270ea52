import type { Switch } from '../../shared/settings'
import type { SlotId } from '../../shared/views/play'
import type { ChooserId, Mode, Section, Source, SourceOf } from '../../shared/vocabulary'
import { DAILY_SETUP, dailyNumber, endedDaily } from './daily'

/** What a source allows, and what its games count for. */
export interface Policy {
  hints: boolean
  showsPossible: boolean
  givingUp: 'at-once' | 'after-asking' | 'after-a-guess-and-asking'
  /** Whether a conversation's 0 asks first too. */
  asksOnZero: boolean
  /** What New Game does: deal by the player's settings, deal the same position again, or nothing. */
  newGame: 'fresh' | 'same-position' | null
  givenTurns: number
  /** Null for its mode's slot. Games with the same `id` and `name` take each other's place. */
  slot: { id: SlotId; name: string } | null
  /** Null for its mode's. */
  possibleSetting: Switch | null
  /** Whether somebody picked this very game, which makes it worth keeping before any guess. */
  isPicked: boolean
  isStored: boolean
  /** Whether a finished game has a code that plays it again. */
  hasCode: boolean
  /** Games with the same name here and the same number are attempts at one thing, and the first counts. */
  attempt: string | null
  isFirstAttempt: boolean
  /** Null for the section of its mode and chooser. */
  section: Section | null
  /** Whether it counts towards played, won, streaks and mean guesses. */
  inFigures: boolean
  /** The source as the record keeps it, if that depends on when the game ended. */
  atEnd?: (endedAt: number) => Source
  /** Whether a game is the one that this source deals, where it deals only one. */
  fits?: (game: { mode: Mode; bound: number; chooser: ChooserId; secret: number | null }) => boolean
}

const ORDINARY: Policy = {
  hints: true,
  showsPossible: true,
  givingUp: 'at-once',
  asksOnZero: false,
  newGame: 'fresh',
  givenTurns: 0,
  slot: null,
  possibleSetting: null,
  isPicked: false,
  isStored: true,
  hasCode: true,
  attempt: null,
  isFirstAttempt: true,
  section: null,
  inFigures: true,
}

const PRACTICE: Policy = { ...ORDINARY, isStored: false, hasCode: false, inFigures: false }

function picked(help: boolean): Policy {
  return {
    ...ORDINARY,
    hints: help,
    showsPossible: help,
    givingUp: 'after-asking',
    isPicked: true,
    inFigures: false,
  }
}

const POLICIES: { [Kind in Source['kind']]: (source: SourceOf<Kind>) => Policy } = {
  ordinary: () => ORDINARY,
  daily: (source) => ({
    ...ORDINARY,
    hints: false,
    givingUp: 'after-a-guess-and-asking',
    newGame: null,
    slot: { id: 'daily', name: source.date },
    possibleSetting: 'dailyShowPossible',
    attempt: source.date,
    isFirstAttempt: !source.seen,
    section: 'daily',
    inFigures: !source.seen,
    atEnd: (endedAt) => endedDaily(source, endedAt),
    fits: ({ mode, bound, chooser, secret }) =>
      mode === DAILY_SETUP.mode &&
      bound === DAILY_SETUP.bound &&
      chooser === DAILY_SETUP.chooser &&
      secret === dailyNumber(source.date),
  }),
  code: ({ help, seen }) => ({ ...picked(help), attempt: 'code', isFirstAttempt: !seen }),
  set: ({ run, index, help }) => ({
    ...picked(help),
    asksOnZero: true,
    newGame: null,
    slot: { id: 'set', name: run },
    hasCode: false,
    attempt: `${run} ${index}`,
  }),
  lesson: () => ({ ...PRACTICE, newGame: null }),
  retry: ({ givenTurns }) => ({
    ...PRACTICE,
    newGame: 'same-position',
    givenTurns,
    slot: { id: 'retry', name: '' },
  }),
}

export function policyOf<Kind extends Source['kind']>({
  source,
}: {
  source: SourceOf<Kind> & { kind: Kind }
}): Policy {
  return POLICIES[source.kind](source)
}
