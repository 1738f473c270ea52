import type { CodePrompt } from '../../shared/views/app'
import type { AskCoach } from '../coach/questions'
import type { Chance } from '../engine/chance'
import type { CodedGame } from '../engine/codes'
import type { Profile } from '../storage/profile'
import type { Archive } from './archive'
import type { Roster } from './roster'
import type { Table } from './tables'

/** What the service needs from the world outside it. */
export interface World {
  coach: AskCoach
  chance: Chance
  now: () => number
  newId: () => string
  copy: (text: string) => void
  /** Each gives null if the player cancels. */
  chooseFileToWrite: (suggestedName: string) => Promise<string | null>
  chooseBackupToRead: () => Promise<string | null>
}

/** What every action works on: the stored profile, and what lasts only while the app runs. */
export interface Context extends World, Profile {
  roster: Roster
  archive: Archive
  /** By seat: see `seatOf`. */
  tables: Map<string, Table>
  /** A retry, which covers the current screen until the player leaves it. */
  practice: Table | null
  /** The daily game that the player chose or last played. The choice lapses when the date changes. */
  dailyChoice: { player: string; date: string; madeOn: string } | null
  code: { prompt: CodePrompt; game?: CodedGame } | null
}
