/** What a teacher sees of her classes. */
import type { ListColumn } from '../class-limits'
import type { LessonId } from '../learn'
import type { Assessment, Attainment, Guidance, SetView } from './class'
import type { StrategyKind } from './coach'

export interface ClassLabel {
  id: string
  /** Null until the teacher gives it one. */
  name: string | null
}

export interface ClassListing extends ClassLabel {
  pupils: number
  /** The latest first. `expected` leaves out those who are excused or joined later. */
  sets: { set: SetView; madeAt: number; handedIn: number; expected: number }[]
}

export interface PupilView {
  id: string
  /** With a number after it, if an earlier pupil has the same. */
  name: string
  /** Stands for the name while names are hidden. */
  number: number
  /** These two are from the class list. */
  studentId: string | null
  email: string | null
  /** Only for one who has a namesake: the ID, or else the email, or else the latest other name that they typed. */
  detail: string | null
}

/** A hand-in that counts for nobody until the teacher says whose it is. */
export interface WorkQuestion {
  set: SetView
  run: number
  /** As the pupil typed it. */
  name: string
  startedAt: number
  candidates: PupilView[]
}

/** Why a pupil has no work in a set. `waiting` is for one whom an open question offers. */
export type Absence = 'missing' | 'waiting' | 'excused' | 'joined-later'

export interface AttemptView extends Assessment {
  id: string
  run: number
  number: number
  counts: boolean
}

/** Where a pupil stands in a set, in the order in which the teacher's time is needed. */
export const STANDINGS = ['not-yet', 'nearly', 'missing', 'waiting', 'unclear', 'got-it'] as const
export type PupilStanding = (typeof STANDINGS)[number]
export type Headcount = Record<PupilStanding, number>

export interface GradingProgress {
  graded: number
  total: number
}

/** What the pages of a set and of a class both have. */
export interface Overview {
  class: ClassLabel
  /** False in another player's class, whose sets from before there were classes everyone still sees. */
  isKept: boolean
  /** In the order of their names, or of their surnames. */
  pupils: PupilView[]
  bySurname: boolean
  hidesNames: boolean
  questions: WorkQuestion[]
}

export interface ResultRow extends AttemptView {
  pupil: PupilView
}

export interface GuessBar {
  least: number
  /** Null for the last bar, which has all the rest. */
  most: number | null
  games: number
  isInPar: boolean
}

/** Of the attempts that count. */
export interface SetCharts {
  games: number
  wonInPar: number
  par: number
  /** Empty where strategies are not told. */
  strategies: { kind: StrategyKind; pupils: number }[]
  firstGuesses: { guess: number; pupils: number }[]
  bars: GuessBar[]
}

export interface SetResults extends Overview {
  set: SetView
  rows: ResultRow[]
  absent: { pupil: PupilView; absence: Absence }[]
  headcount: Headcount
  /** The lesson that most pupils need. */
  need: { lesson: LessonId; pupils: number } | null
  /** Null while there is no game to draw. */
  charts: SetCharts | null
}

export interface ProgressCell {
  attainment: Attainment | null
  lessonsDone: number
  stars: number
}

export interface ProgressRow {
  pupil: PupilView
  /** One for each set. */
  cells: (ProgressCell | Absence)[]
  /** These three are about the latest set. They are null while no set has a hand-in, or none is expected. */
  standing: PupilStanding | null
  guidance: Guidance | null
  hasImproved: boolean
}

export interface Milestone {
  /** Its place among the class's sets. */
  set: number
  headcount: Headcount
}

export interface ClassProgress extends Overview {
  /** The earliest first. */
  sets: SetView[]
  /** In the order of the pupils. */
  rows: ProgressRow[]
  /** The latest set that has a hand-in, and the first that it can be compared with. */
  latest: Milestone | null
  first: Milestone | null
}

export interface PupilReport {
  pupil: PupilView
  /** Without the number that tells namesakes apart. */
  ownName: string
  /** The names that the pupil is known by, each of which can be separated. A line of the list has no sets. */
  aliases: { id: string; name: string; sets: SetView[] | null }[]
  sets: { set: SetView; attempts: AttemptView[]; absence: Absence | null }[]
}

export type ListRowStatus =
  | ('new' | 'namesake' | 'handed-in' | 'updated')
  | ('known' | 'repeated' | 'title' | 'headings' | 'no-name' | 'too-long')

/** How a pasted class list is understood, before anything is added. */
export interface ListPreview {
  columns: ListColumn[]
  /** `name` is null where the row cannot be a pupil. `match` names the pupil in the class whom it is taken for. */
  rows: { cells: string[]; status: ListRowStatus; name: string | null; match: string | null }[]
  /** Whether its new pupils seem to have joined later. Null while no set has a hand-in. */
  isLate: boolean | null
}

export type NamesAdded =
  { added: number; known: number; leftOut: number; undo: string | null } | 'too-many-pupils'
