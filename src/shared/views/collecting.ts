/** What a teacher is told about the hand-ins that arrive. */
export const DAMAGES = ['cut', 'changed', 'impossible', 'too-long', 'newer'] as const

export interface Damage {
  /** Null where it cannot be read. */
  name: string | null
  cause: (typeof DAMAGES)[number]
}

/** The first few names, and how many there were in all. */
export interface Names {
  count: number
  names: string[]
}

export type CollectRefusal =
  'too-large' | 'too-many-files' | 'too-many-hand-ins' | 'too-many-pupils' | 'too-many-sets'

export interface Collected {
  added: Names
  /** Those that took the place of one with less in it. */
  longer: Names
  already: Names
  otherSet: Names
  /** The text of those, to collect them by. */
  otherText: string
  /** Those of a set that another player on this computer keeps. */
  otherPlayer: Names
  damaged: ({ cause: Damage['cause'] } & Names)[]
  /** Files, by their names. */
  withoutHandIn: Names
  skipped: Names
  unreadable: Names
}

export type CollectResult = Collected | { refusal: CollectRefusal }

export interface WatchView {
  folder: string
  isReachable: boolean
  /** What has come since the teacher last dismissed it, and could not be added. */
  troubles: Collected | null
}
