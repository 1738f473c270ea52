import type { LESSON_FACTS } from '../../lessons'
import type { LessonId } from '../../shared/learn'
import type { CodeEdit } from '../../shared/learn-calls'
import type { ChoiceView, SceneView } from '../../shared/views/learn'
import type { AskCoach } from '../coach/questions'
import type { DealTools, Game } from '../engine/game'
import type { GameRecord } from '../engine/record'

export type NextScene = Scene | Promise<Scene>

export interface Choice extends ChoiceView {
  onChoose: () => NextScene
}

/** One moment of a lesson: what is shown, and the scene that each move leads to. */
export interface Scene extends Omit<SceneView, 'canPick' | 'canUndo' | 'isToWatch' | 'choices'> {
  choices?: Choice[] | undefined
  /** Gives null for something that cannot be picked. */
  onPick?: ((pick: number) => NextScene | null) | undefined
  /** Gives null for a change that is not open to the learner. */
  /** Takes back the last edit. */
  onUndo?: (() => Scene) | undefined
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
/** What a lesson's `steps.ts` exports. It is called each time that the lesson is opened. */
export type StepsOf<Id extends LessonId> = (
  tools: Tools,
) => Record<(typeof LESSON_FACTS)[Id]['steps'][number], Step>
