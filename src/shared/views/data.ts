import type { KeysUnder } from '../messages/language'

export interface PlayerView {
  id: string
  /** Null for Guest. */
  name: string | null
  /** Unique among the players. */
  label: string
}

export type NameProblem = 'invalid' | 'taken'

/** Lasts for as long as its cause does. */
export type Condition =
  | { kind: 'upgrading'; percent: number }
  | { kind: 'saving-fails'; cause: 'disk-full' | 'refused' | 'other' }
  | { kind: 'folder-unreachable' | 'folder-is-file'; folder: string }
  | { kind: 'unreadable'; file: string }

/** Lasts until it is dismissed. */
export type Discovery =
  | { kind: 'damaged'; file: string; extent: 'whole' | 'part'; recovered: boolean }
  | { kind: 'missing' | 'newer'; file: string }
  | { kind: 'history-lost' }

export type Notice = Condition | Discovery

export const DISCOVERIES: readonly Notice['kind'][] = ['damaged', 'missing', 'newer', 'history-lost']

/** What can be wrong with one field of an entry in a backup, and with the entry as a whole. Each has a message. */
export type FieldFault = KeysUnder<'data.field.'>
export type EntryFault = KeysUnder<'data.fault.'>

export type FileTrouble = 'missing' | 'disk-full' | 'refused' | 'other'

export type TransferRefusal =
  | { kind: 'not-json' | 'not-utf8' | 'not-backup' | 'newer' | 'no-format' | 'setting' }
  | { kind: 'too-large' | 'would-be-too-large'; megabytes: number }
  | { kind: 'unreadable' | 'unwritable'; cause: FileTrouble }
  | { kind: 'no-list'; list: string }
  | { kind: 'entry'; list: string; number: number; fault: EntryFault }
  | { kind: 'field'; list: string; number: number; field: string; fault: FieldFault }

/** A player in a backup, and the players here who have the same name. */
export interface Namesake {
  id: string
  name: string
  games: number
  here: (PlayerView & { games: number })[]
}

/** What a restore brought one player. */
export interface Gain {
  label: string
  isNew: boolean
  games: number
  /** Those of You Choose among them. */
  unfinished: number
  /** In Puzzles. */
  stars: number
  /** Other stored things, such as progress in lessons. */
  others: number
  /** Games that turned out to be later attempts, and count for nothing. */
  laterAttempts: number
  /** Unfinished games left out, to keep those being played here. */
  leftOut: number
}

/** The names of two players here who became one, as they are in the backup. */
export interface MergedPlayer {
  from: string
  into: string
}

export interface ClassContents {
  sets: number
  handIns: number
}

/** What a restore did to the teachers' classes. `keptOut` counts the backup's sets that were removed here later. */
export type ClassGains = Record<
  'setsAdded' | 'setsChanged' | 'setsRemoved' | 'handIns' | 'pupilsAdded' | 'pupilsChanged' | 'keptOut',
  number
>

/**
 * What a file was written with: games, a backup's classes beside them, or the results of so many pupils. `waiting`
 * counts the hand-ins that were left out until the teacher says whose they are.
 */
export type FileContents = (
  { games: number; classes?: ClassContents } | { pupils: number; waiting: number }
) & {
  unread: string[]
}

/** `unread` names the files here whose contents could not be taken into account. */
export type TransferResult =
  | { kind: 'cancelled' }
  | ({ kind: 'written'; file: string } & FileContents)
  | { kind: 'namesakes'; namesakes: Namesake[] }
  | {
      kind: 'restored'
      merged: MergedPlayer[]
      gains: Gain[]
      classes: ClassGains
      unread: string[]
      isSaved: boolean
    }
  | { kind: 'refused'; refusal: TransferRefusal }
