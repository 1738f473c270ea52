import type { LESSON_FACTS } from '../../lessons'
import type { LessonId } from '../../shared/learn'
import type { CodeEdit } from '../../shared/learn-calls'
import type { ChoiceView, SceneView } from '../../shared/views/learn'
import type { AskCoach } from '../coach/questions'
import type { DealTools, Game } from '../engine/game'
import type { GameRecord } from '../engine/record'
import type { Profile } from '../storage/profile'

export type NextScene = Scene | Promise<Scene>

export interface Choice extends ChoiceView {
  onChoose: () => NextScene
}

/** One moment of a lesson: what is shown, and the scene that each move leads to. */
export interface Scene extends Omit<SceneView, 'canPick' | 'canUndo' | 'awaitsPlayback' | 'choices'> {
  choices?: Choice[] | undefined
  /** Gives null for something that cannot be picked. */
  onPick?: ((pick: number) => NextScene | null) | undefined
  /** Takes back the last edit. */
  onUndo?: (() => Scene) | undefined
  /** Gives null for a change that is not open to the learner. */
  onEdit?: ((edit: CodeEdit) => Scene | null) | undefined
  /** Called when the board's animation has been played to its end. */
  onPlayedBack?: (() => NextScene) | undefined
}

/** What every step is given. */
export interface Tools extends DealTools {
  coach: AskCoach
  profile: Profile
  player: string
  /** The player's finished games, oldest first, without those whose feedback is held. */
  pastGames: () => Promise<GameRecord[]>
  /** The games that the player has won in lessons since launch, which leave no record. */
  lessonWins: Game[]
}

export type Step = (tools: Tools) => NextScene
/** What a lesson's `steps.ts` exports. It is called each time that the lesson is opened. */
export type StepsOf<Id extends LessonId> = (
  tools: Tools,
) => Record<(typeof LESSON_FACTS)[Id]['steps'][number], Step>
