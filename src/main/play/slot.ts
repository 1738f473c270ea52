import { MODE_FACTS } from '../../shared/modes'
import type { Hint } from '../../shared/views/coach'
import type { Announcement, PlayView } from '../../shared/views/play'
import { BAND_DISTANCES } from '../../shared/vocabulary'
import { outcomeOf, type Game } from '../engine/game'
import { gameView } from '../engine/game-view'
import { policyOf } from '../engine/sources'
import type { GameStore } from '../storage/game-store'

/** Enough of a game to tell which slot it belongs in. */
export type SlotAddress = Pick<Game, 'player' | 'mode' | 'source'>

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
    readonly address: SlotAddress,
    public game: Game | null,
    /** The latest answers, oldest first. */
    public answers: Announcement[][],
  ) {}

  say(...announcements: Announcement[]): void {
    this.answers = [...this.answers.slice(1 - ANSWERS_KEPT), announcements]
    this.answerNumber++
  }

  view(games: GameStore): PlayView {
    const { game, address } = this
    const facts = MODE_FACTS[address.mode]
    const policy = policyOf(game ?? address)
    const attempts = game && outcomeOf(game) ? games.summary(game.player).attempts : []
    return {
      kind: 'play',
      id: policy.slot?.id ?? address.mode,
      mode: address.mode,
      game: game && gameView(game, attempts),
      announcements: this.answers.at(-1) ?? [],
      answerNumber: this.answerNumber,
      quitRequests: this.quitRequests,
      transcript: facts.isConversation && policy.slot === null ? this.answers.slice(0, -1) : [],
      hint: this.hint,
      bands: BAND_DISTANCES,
      possibleSetting: policy.possibleSetting ?? facts.possibleSetting,
      canUndo: this.replaced !== null,
      isPersonalBest: this.isPersonalBest,
      isUntouched: this.isUntouched,
      playAsOffer: null,
      daily: null,
    }
  }
}
