import type { ChoiceView, SceneView } from '../../shared/views/learn'
import type { AskCoach } from '../coach/questions'
import type { DealTools, Game } from '../engine/game'

export type NextScene = Scene | Promise<Scene>

export interface Choice extends ChoiceView {
  onChoose: () => NextScene
}

/** One moment of a lesson: what is shown, and the scene that each move leads to. */
export interface Scene extends Omit<SceneView, 'canPick' | 'isToWatch' | 'choices'> {
  choices?: Choice[] | undefined
  /** Gives null for something that cannot be picked. */
  onPick?: ((pick: number) => NextScene | null) | undefined
  /** For when the board's run has been played to its end. */
  onWatched?: (() => NextScene) | undefined
}

export interface Tools extends DealTools {
  coach: AskCoach
  player: string
  /** The last game of high/low that the player won, in a lesson or outside one. */
  lastWin: () => Promise<Game | null>
  noteWin: (game: Game) => void
}

export type Step = (tools: Tools) => NextScene
export type Lesson = readonly Step[]
