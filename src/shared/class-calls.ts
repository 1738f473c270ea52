import * as v from 'valibot'
import { action, id, index, nothing, query, text } from './calls'
import { LIST_COLUMNS, MAX_NAME_LIST_LENGTH, MAX_SET_GAMES } from './class-limits'
import { LESSONS } from './learn'
import { FOLDER_CALLS, JOIN_CALLS, RUN_CALLS } from './pupil-calls'
import { CHAPTERS } from './puzzles'
import type {
  ClassListing,
  ClassProgress,
  GradingProgress,
  ListPreview,
  NamesAdded,
  PupilReport,
  SetResults,
} from './views/class-results'
import type { Review } from './views/coach'
import type { CollectResult, WatchView } from './views/collecting'
import type { TransferResult } from './views/data'
import type { GameView } from './views/play'
import { CHOOSERS, MODES, type Span } from './vocabulary'

const code = text
/** The class with this name, or a new one. Among several with one name, or with none, the ID decides. */
const classChoice = v.strictObject({ name: text, id: v.nullable(id) })
const setOrClass = v.union([v.strictObject({ code }), v.strictObject({ class: id })])

export const SET_CALLS = {
  /** Gives what is wrong: no task, or the bounds that the typed one is not within. */
  makeSet: action<'no-task' | Span | null>()(
    v.strictObject({
      name: text,
      class: classChoice,
      mode: v.picklist(MODES),
      bound: text,
      chooser: v.picklist(CHOOSERS),
      games: v.pipe(index, v.maxValue(MAX_SET_GAMES)),
      help: v.boolean(),
      sameNumbers: v.boolean(),
      holdsFeedback: v.boolean(),
      lessons: v.array(v.picklist(LESSONS)),
      chapters: v.array(v.picklist(CHAPTERS)),
    }),
  ),
  renameSet: action()(v.strictObject({ code, name: text })),
  moveSet: action()(v.strictObject({ code, to: classChoice })),
  removeSet: action()(code),
  hideNames: action()(v.strictObject({ of: setOrClass, areHidden: v.boolean() })),
  countAttempt: action()(v.strictObject({ code, attempt: text })),
  renameClass: action()(v.strictObject({ id, name: text })),
  sortClass: action()(v.strictObject({ id, bySurname: v.boolean() })),
  removeClass: action()(id),
}

const classList = {
  class: id,
  list: v.pipe(v.string(), v.maxLength(MAX_NAME_LIST_LENGTH)),
  /** Null leaves their meanings to HiLo. */
  columns: v.nullable(v.array(v.picklist(LIST_COLUMNS))),
}
const pupil = { class: id, pupil: id }
/** The ID to undo an action by. Null if it came to nothing. */
const undoable = action<string | null>()

export const ROSTER_CALLS = {
  /** Null for a list that is too long. */
  previewNames: query<ListPreview | null>()(v.strictObject(classList)),
  /** `flipped` has the rows whose tick the teacher changed, and `others` those that are not their match. */
  addNames: action<NamesAdded>()(
    v.strictObject({
      ...classList,
      flipped: v.array(index),
      others: v.array(index),
      isLate: v.nullable(v.boolean()),
    }),
  ),
  /** False if the text is no name. */
  renamePupil: action<boolean>()(v.strictObject({ ...pupil, name: text })),
  joinPupils: undoable(v.strictObject({ ...pupil, into: id })),
  separatePupil: undoable(v.strictObject({ ...pupil, alias: id })),
  excusePupil: undoable(v.strictObject({ ...pupil, code, isExcused: v.boolean() })),
  /** To a pupil, or with none to a new one. */
  giveWork: undoable(v.strictObject({ code, run: v.number(), to: v.nullable(id) })),
  /** From one set, or with no code from the whole class. */
  removePupil: undoable(v.strictObject({ ...pupil, code: v.nullable(code) })),
  undoInClass: action()(id),
}

const droppedFile = v.strictObject({
  name: v.string(),
  content: v.union([
    v.custom<Uint8Array>((content) => content instanceof Uint8Array),
    v.picklist(['skipped', 'unreadable']),
  ]),
})

export const COLLECT_CALLS = {
  /** With no set to collect into, each hand-in goes to its own. Null if the user cancels. */
  collectHandIns: action<CollectResult | null>()(
    v.strictObject({
      into: v.nullable(code),
      /** Whether to go on to the set that most of them belong to. */
      opensSet: v.boolean(),
      from: v.union([
        v.picklist(['clipboard', 'hand-ins', 'folder']),
        v.strictObject({ text: v.string() }),
        v.strictObject({ files: v.array(droppedFile) }),
      ]),
    }),
  ),
  watchFolder: action()(nothing),
  stopWatching: action()(nothing),
  dismissWatchTroubles: action()(nothing),
  watchedFolder: query<WatchView | null>()(nothing),
}

/** Each is null for what the player does not keep. */
export const RESULT_CALLS = {
  /** The class of the latest set comes first. */
  listClasses: query<ClassListing[]>()(nothing),
  /** These two grade for a moment: ask until they have done. */
  setResults: query<SetResults | GradingProgress | null>()(code),
  classProgress: query<ClassProgress | GradingProgress | null>()(id),
  pupilReport: query<PupilReport | null>()(v.strictObject(pupil)),
  classReview: query<{ game: GameView; review: Review | null } | null>()(
    v.strictObject({ code, attempt: text, index }),
  ),
  exportResults: query<TransferResult>()(
    v.strictObject({ of: setOrClass, format: v.picklist(['xlsx', 'pdf']) }),
  ),
}

export const CLASS_CALLS = {
  /** The IDs of the players who keep a class. */
  listTeachers: query<string[]>()(nothing),
  ...SET_CALLS,
  ...ROSTER_CALLS,
  ...COLLECT_CALLS,
  ...RESULT_CALLS,
  ...JOIN_CALLS,
  ...RUN_CALLS,
  ...FOLDER_CALLS,
}
