import * as v from 'valibot'
import { action, id, index, nothing, query, text } from './calls'
import { MAX_HAND_IN_BYTES, MAX_HAND_IN_FILES, MAX_SET_GAMES } from './class-limits'
import type { ClassResults, CollectResult, Grading } from './views/class'
import type { Review } from './views/coach'
import type { TransferResult } from './views/data'
import type { GameView } from './views/play'
import { CHOOSERS, MODES, type Span } from './vocabulary'

const SET_CALLS = {
  showSets: action()(nothing),
  showSet: action()(text),
  /** Gives the bounds that the set could have, if the typed one is not among them. */
  makeSet: action<Span | null>()(
    v.strictObject({
      name: text,
      mode: v.picklist(MODES),
      bound: text,
      chooser: v.picklist(CHOOSERS),
      games: v.pipe(index, v.minValue(1), v.maxValue(MAX_SET_GAMES)),
      help: v.boolean(),
      sameNumbers: v.boolean(),
    }),
  ),
  renameSet: action()(text),
  hideNames: action()(v.boolean()),
  removeSet: action()(nothing),
  removePupil: action()(text),
  undoRemoval: action()(nothing),
  joinPupils: action()(v.strictObject({ pupil: text, into: text })),
  separatePupil: action()(text),
}

export const COLLECT_CALLS = {
  pasteHandIns: action<CollectResult>()(nothing),
  /** Null if the user cancels. */
  openHandIns: action<CollectResult | null>()(v.picklist(['hand-ins', 'folder'])),
  dropHandIns: action<CollectResult>()(
    v.pipe(
      v.array(
        v.strictObject({
          name: v.nullable(text),
          text: v.nullable(v.pipe(v.string(), v.maxLength(MAX_HAND_IN_BYTES))),
        }),
      ),
      v.maxLength(MAX_HAND_IN_FILES),
    ),
  ),
  /** Collects the hand-ins that were last found to belong to another set. */
  collectOtherSet: action<CollectResult>()(nothing),
}

export const RESULT_CALLS = {
  /** Grades for a moment. Ask again until the results come. Null if no set is open. */
  classResults: query<ClassResults | Grading | null>()(nothing),
  classReview: query<{ game: GameView; review: Review | null } | null>()(
    v.strictObject({ row: text, index }),
  ),
  exportClass: query<TransferResult>()(nothing),
}

/** Those that name no set are about the one that is open. */
export const TEACHER_CALLS = { ...SET_CALLS, ...COLLECT_CALLS, ...RESULT_CALLS }

export const PUPIL_CALLS = {
  /** False if the text is no name. */
  startRun: action<boolean>()(text),
  showRun: action()(id),
  nextSetGame: action()(nothing),
  playSetAgain: action()(nothing),
  copyHandIn: query()(nothing),
  saveHandIn: query<TransferResult>()(nothing),
}

export const CLASS_CALLS = { ...TEACHER_CALLS, ...PUPIL_CALLS }
