import type { LanguageView } from '../shared/views/app'
import type { AskCoach } from './coach/questions'
import type { Chance } from './engine/chance'
import type { AskSolver } from './puzzles/questions'

/** What the features need from outside. The shell gives the real thing, and a unit test its own. */
export interface World {
  /** For what a person is waiting for. */
  coach: AskCoach
  /** For many games at once, such as a class's. */
  bulkCoach: AskCoach
  solver: AskSolver
  chance: Chance
  now: () => number
  newId: () => string
  undoTyping: () => void
  copy: (text: string) => void
  readClipboard: () => string | Promise<string>
  /** Null if the player cancels. */
  chooseFileToWrite: (suggestedName: string) => Promise<string | null>
  /** Empty if the player cancels. */
  chooseFilesToRead: (kind: 'backup' | 'hand-ins' | 'folder') => Promise<string[]>
  /** Prints a whole page of HTML on the region's paper. */
  makePdf: (html: string) => Promise<Buffer>
  /** The one that the command line gives, if it does. */
  handInFolder: string | null
  /** What the language setting comes to, on this system and with this command line. */
  language: (setting: string) => LanguageView
  onLanguageChosen: () => void
  /** Called when the view changes without a call from the window. */
  onChange: () => void
}
