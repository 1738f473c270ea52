/** The calls about players, their statistics and their files. */
import * as v from 'valibot'
import { action, bound, id, index, nothing, query, text } from './calls'
import type { LessonId } from './learn'
import type { NameProblem, TransferResult } from './views/data'
import type { Challenge, WelcomeView, StatisticsView } from './views/statistics'
import { SECTIONS } from './vocabulary'

export const PLAYER_CALLS = {
  dismissNotices: action()(nothing),
  addPlayer: action<NameProblem | null>()(text),
  renamePlayer: action<NameProblem | null>()(v.strictObject({ id, name: text })),
  switchPlayer: action()(id),
  /** These three answer with the files that stood in the way, or with none if all was done. */
  mergePlayers: action<string[]>()(v.strictObject({ from: id, into: id })),
  deletePlayer: action<string[]>()(id),
  resetStatistics: action<string[]>()(id),
}

/** The tab, the bound and the page of past games. What is null follows the latest game. */
export const STATISTICS_FILTER = v.strictObject({
  section: v.nullable(v.picklist(SECTIONS)),
  bound: v.nullable(bound),
  page: index,
})

export const STATISTICS_CALLS = {
  welcome: query<WelcomeView>()(nothing),
  /** The first screen asks this, so it is not one of Learn's calls, which would load every lesson. */
  nextLesson: query<LessonId | null>()(nothing),
  /** Null for a player who has met everything. */
  nextChallenge: query<Challenge | null>()(nothing),
  statistics: query<StatisticsView>()(STATISTICS_FILTER),
}

export const TRANSFER_CALLS = {
  exportCsv: query<TransferResult>()(v.picklist(['player', 'everyone'])),
  exportExcel: query<TransferResult>()(nothing),
  backUp: query<TransferResult>()(nothing),
  restore: action<TransferResult>()(nothing),
  /** Goes on with a restore that asked about namesakes, given those who are one person. Null cancels it. */
  answerRestore: action<TransferResult>()(v.nullable(v.array(v.strictObject({ inBackup: id, here: id })))),
}
