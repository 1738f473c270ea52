/** What a teacher sees of her classes. */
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
  /** The latest first. */
  sets: { set: SetView; madeAt: number; handedIn: number }[]
}

export interface PupilView {
  id: string
  /** With a number after it, if an earlier pupil has the same. */
  name: string
  /** Stands for the name while names are hidden. */
  number: number
  /** The IDs of the pupils whom this one may be, until the teacher has said. */
  mayBe: string[]
}

export interface AttemptView extends Assessment {
  id: string
  number: number
  counts: boolean
}

/** Where a pupil stands in a set, in the order in which the teacher's time is needed. */
export const STANDINGS = ['not-yet', 'nearly', 'missing', 'unclear', 'got-it'] as const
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
  /** In the order of their names. */
  pupils: PupilView[]
  hidesNames: boolean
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
  missing: PupilView[]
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
  /** One for each set. Null where nothing came. */
  cells: (ProgressCell | null)[]
  /** These three are about the latest set. They are null while no set has a hand-in. */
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
  /** In the order of their names. */
  rows: ProgressRow[]
  /** The latest set that has a hand-in, and the first that it can be compared with. */
  latest: Milestone | null
  first: Milestone | null
}

export interface PupilReport {
  pupil: PupilView
  /** Without the number that tells namesakes apart. */
  ownName: string
  /** The ways in which the pupil is known. Each can be parted from the others. */
  tags: { key: string; name: string; sets: SetView[] }[]
  sets: { set: SetView; attempts: AttemptView[] }[]
}

export type NamesAdded =
  { added: number; known: number; tooLong: number } | { refusal: 'too-many-pupils' | 'crowded' }
