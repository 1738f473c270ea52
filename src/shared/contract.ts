/** Every call that the window can make, declared once with its argument and its result. */
import * as v from 'valibot'
import { action, nothing, query, type ArgumentOf, type HandlersOf, type ResultOf } from './calls'
import { CLASS_CALLS } from './class-calls'
import { PLAYER_CALLS, STATISTICS_CALLS, TRANSFER_CALLS } from './data-calls'
import { LEARN_CALLS } from './learn-calls'
import { MAX_COPIED_LENGTH } from './limits'
import { PLAY_CALLS, YOU_CHOOSE_CALLS } from './play-calls'
import { PUZZLE_CALLS } from './puzzle-calls'
import { DESTINATION } from './route'
import { SETTINGS_CALLS } from './settings-calls'
import { TOGETHER_CALLS } from './together-calls'
import type { AppView } from './views/app'

/** The calls that belong to no feature. */
export const FRAME_CALLS = {
  view: action()(nothing),
  show: action()(DESTINATION),
  /** For whatever is on the screen. */
  newGame: action()(nothing),
  /** In the field that has the focus. */
  undoTyping: query()(nothing),
  copy: query()(v.pipe(v.string(), v.maxLength(MAX_COPIED_LENGTH))),
}

export const CONTRACT = {
  ...FRAME_CALLS,
  ...SETTINGS_CALLS,
  ...PLAY_CALLS,
  ...YOU_CHOOSE_CALLS,
  ...PLAYER_CALLS,
  ...STATISTICS_CALLS,
  ...TRANSFER_CALLS,
  ...PUZZLE_CALLS,
  ...TOGETHER_CALLS,
  ...LEARN_CALLS,
  ...CLASS_CALLS,
}

export type CallName = keyof typeof CONTRACT
export type Argument<Name extends CallName> = ArgumentOf<(typeof CONTRACT)[Name]>
export type Result<Name extends CallName> = ResultOf<(typeof CONTRACT)[Name]>

export interface Response<Name extends CallName> {
  result: Result<Name>
  /** Null after a query. `failed` if the call itself was done, and so must not be made again. */
  view: AppView | null | 'failed'
}

export type Handlers = HandlersOf<typeof CONTRACT>
