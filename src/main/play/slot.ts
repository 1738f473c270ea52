import type { Hint } from '../../shared/views/coach'
import type { Announcement, SlotId } from '../../shared/views/play'
import type { Mode } from '../../shared/vocabulary'
import type { Game } from '../engine/game'

const ANSWERS_KEPT = 200

/** Holds one game at a time, and the messages that it has shown since launch. */
export class Slot {
  hint: Hint | null = null
  isPersonalBest = false
  /** Whether its game was dealt unasked, and has had no move. */
  isUntouched = false
  /** The game that New Game ended, for as long as Undo can bring it back. */
  replaced: Game | null = null
  answerNumber = 0
  quitRequests = 0

  constructor(
    readonly id: SlotId,
    readonly mode: Mode,
    public game: Game | null,
    /** The latest answers, oldest first. */
    public answers: Announcement[][],
  ) {}

  say(...announcements: Announcement[]): void {
    this.answers = [...this.answers.slice(1 - ANSWERS_KEPT), announcements]
    this.answerNumber++
  }
}
