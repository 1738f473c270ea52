import * as v from 'valibot'
import { action, id, nothing, query, text } from './calls'
import type { HandInFolder, HandInProblem, SimilarPlayer, RunReport, RunView } from './views/class'
import type { TransferResult } from './views/data'

const code = text

/** Pupils take turns at a computer. */
export const JOIN_CALLS = {
  /** The players here whom a pupil who gives this name may be. */
  listNamesakes: query<SimilarPlayer[]>()(v.strictObject({ code, name: text })),
  /** `player` is the namesake who the pupil says they are, or null for a new pupil. Gives what is wrong with the name. */
  startRun: action<'invalid' | 'taken' | null>()(
    v.strictObject({ code, name: text, player: v.nullable(id) }),
  ),
  /** Hands in, and leaves the computer ready for the next pupil. A problem keeps the page, unless `evenUnsent`. */
  leaveRun: action<HandInProblem | null>()(v.strictObject({ id, evenUnsent: v.boolean() })),
  /** These two give what is wrong with the four digits. */
  startRound: action<'invalid' | 'different' | null>()(v.strictObject({ code, digits: text, again: text })),
  endRound: action<'wrong' | 'wait' | null>()(text),
}

/** An ID is that of a run. */
export const RUN_CALLS = {
  listRuns: query<RunView[]>()(nothing),
  nextSetGame: action()(id),
  playSetAgain: action()(id),
  runReport: query<RunReport | null>()(id),
  /** Sends the run, and whatever else is unsent. */
  handIn: action<HandInProblem | null>()(id),
  copyHandIn: query()(id),
  saveHandIn: query<TransferResult>()(id),
}

export const FOLDER_CALLS = {
  handInFolder: query<HandInFolder>()(nothing),
  chooseHandInFolder: action()(nothing),
  forgetHandInFolder: action()(nothing),
}
