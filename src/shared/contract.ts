/** Every call that the window can make, declared once with its argument and its result. */
import * as v from 'valibot'
import { action, bound, id, index, nothing, query, text, type ArgumentOf, type ResultOf } from './calls'
import { BOUND_SETTINGS, SWITCHES, THEMES } from './settings'
import type { AppView, CodeProblem, NameProblem, TransferResult } from './views/app'
import type { PerfectPlay, Review } from './views/coach'
import type { StatisticsView } from './views/statistics'
import type { GameView } from './views/play'
import { MODES, REPLIES, RULE_SETS, SCREENS, SECTIONS, SLOTS } from './vocabulary'

const slot = v.picklist(SLOTS)
const mode = v.picklist(MODES)

export const CONTRACT = {
  view: action()(nothing),
  show: action()(v.picklist(SCREENS)),
  dismissNotices: action()(nothing),

  setSwitch: action()(v.strictObject({ name: v.picklist(SWITCHES), on: v.boolean() })),
  /** False if the text is not a bound that the game can have. */
  setBound: action<boolean>()(v.strictObject({ name: v.picklist(BOUND_SETTINGS), text })),
  setTheme: action()(v.picklist(THEMES)),
  setYouChooseRules: action()(v.picklist(RULE_SETS)),

  newGame: action()(nothing),
  /** False if the text was refused and cost no guess. */
  guess: action<boolean>()(v.strictObject({ slot, text })),
  giveUp: action()(slot),
  hint: action()(slot),

  giveName: action<boolean>()(text),
  declineAnotherGame: action()(nothing),
  playAsGreeted: action()(nothing),
  openDaily: action()(v.pipe(v.string(), v.isoDate())),
  replyToGuess: action()(v.picklist(REPLIES)),
  undoReply: action()(nothing),

  review: query<{ game: GameView; review: Review | null } | null>()(id),
  retry: action()(v.strictObject({ game: id, row: index })),
  perfectPlay: query<PerfectPlay | null>()(v.strictObject({ mode, bound })),
  statistics: query<StatisticsView>()(
    v.strictObject({ section: v.nullable(v.picklist(SECTIONS)), bound: v.nullable(bound), page: index }),
  ),

  enterCode: action<CodeProblem | null>()(text),
  answerCodePrompt: action()(v.boolean()),
  makeCode: query<{ code: string } | { problem: 'bound' } | { problem: 'number'; bound: number }>()(
    v.strictObject({ mode, bound: text, number: text, help: v.boolean() }),
  ),
  copy: query()(text),

  addPlayer: action<NameProblem | null>()(text),
  renamePlayer: action<NameProblem | null>()(v.strictObject({ id, name: text })),
  switchPlayer: action()(id),
  deletePlayer: action()(id),
  resetStatistics: action()(id),

  exportCsv: query<TransferResult>()(v.picklist(['player', 'everyone'])),
  backUp: query<TransferResult>()(nothing),
  restore: action<TransferResult>()(nothing),
}

export type CallName = keyof typeof CONTRACT
export type Argument<Name extends CallName> = ArgumentOf<(typeof CONTRACT)[Name]>
export type Result<Name extends CallName> = ResultOf<(typeof CONTRACT)[Name]>

export interface Response<Name extends CallName> {
  result: Result<Name>
  view: AppView | null
}

export type Handlers = {
  [Name in CallName]: (argument: Argument<Name>) => Result<Name> | Promise<Result<Name>>
}
