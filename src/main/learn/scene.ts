import type { LessonId } from '../../shared/learn'
import type { CodeEdit } from '../../shared/learn-calls'
import type { ChoiceView, SceneView } from '../../shared/views/learn'
import type { AskCoach } from '../coach/questions'
import type { DealTools, Game } from '../engine/game'
import type { GameRecord } from '../engine/record'
import type { STEP_IDS } from './progress'

export type NextScene = Scene | Promise<Scene>

export interface Choice extends ChoiceView {
  onChoose: () => NextScene
}

/** One moment of a lesson: what is shown, and the scene that each move leads to. */
export interface Scene extends Omit<SceneView, 'canPick' | 'isToWatch' | 'choices'> {
  choices?: Choice[] | undefined
  /** Gives null for something that cannot be picked. */
  onPick?: ((pick: number) => NextScene | null) | undefined
  /** Gives null for a change that is not open to the learner. */
  onEdit?: ((edit: CodeEdit) => Scene | null) | undefined
  /** For when the board's run has been played to its end. */
  onWatched?: (() => NextScene) | undefined
}

export interface Tools extends DealTools {
  coach: AskCoach
  player: string
  /** The player's finished games, oldest first, without those whose feedback is held. */
  pastGames: () => Promise<GameRecord[]>
  /** The last game of high/low that the player won, in a lesson or outside one. */
  lastWin: () => Promise<Game | null>
  noteWin: (game: Game) => void
}

export type Step = (tools: Tools) => NextScene
/** A lesson's steps by ID, in the order of play. */
export type Lesson<Id extends LessonId> = Record<(typeof STEP_IDS)[Id][number], Step>
