import * as v from 'valibot'
import { action, bound, id, index, nothing, query, text } from './calls'
import type { PerfectPlay, Review } from './views/coach'
import type { CodeProblem } from './views/codes'
import type { GameView } from './views/play'
import type { FalseReply } from './views/you-choose'
import { CHOOSERS, MODES, REPLIES } from './vocabulary'

const mode = v.picklist(MODES)
const reply = v.picklist(REPLIES)

/** A move names the game that it is meant for, since the screen can change while the call is on its way. */
export const PLAY_CALLS = {
  undoNewGame: action()(nothing),
  /** False if the text was refused and cost no guess. */
  guess: action<boolean>()(v.strictObject({ game: id, text })),
  /** A guess is being typed, so the game must stay, even through midnight. */
  beginTyping: action()(id),
  giveUp: action()(id),
  hint: action()(id),
  /** Has the hint worked out before it is asked for. It tells nothing and costs nothing. */
  prepareHint: query()(id),

  giveName: action<boolean>()(text),
  declineAnotherGame: action()(nothing),
  playAsGreeted: action()(nothing),

  /** `isHeld` is true for a game of a set that holds its feedback until the last game is over. */
  review: query<{ game: GameView; review: Review | null; isHeld: boolean } | null>()(id),
  retry: action()(v.strictObject({ game: id, row: index })),
  perfectPlay: query<PerfectPlay | null>()(v.strictObject({ mode, bound, chooser: v.picklist(CHOOSERS) })),

  enterCode: action<CodeProblem | null>()(text),
  answerCodePrompt: action()(v.boolean()),
  makeCode: query<{ code: string } | { problem: 'bound' } | { problem: 'number'; bound: number }>()(
    v.strictObject({ mode, bound: text, number: text, help: v.boolean() }),
  ),
}

export const YOU_CHOOSE_CALLS = {
  replyToGuess: action()(reply),
  undoReply: action()(nothing),
  /** After a clash, the player tells the number. Null if the text is not a number in bounds. */
  findFalseReply: query<FalseReply | null>()(text),
  /** Puts one reply right, and goes on from there. */
  correctReply: action()(v.strictObject({ index, reply })),
}
