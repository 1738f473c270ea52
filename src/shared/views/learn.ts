import type { LessonId, Subject } from '../learn'
import type { Board } from './learn-boards'
import type { CodeLine } from '../learn-program'
import type { MessageKey, PlainKey, Values } from '../messages'
import type { Grade, Turn } from '../vocabulary'

/** A message's key and values. The window translates it. */
export interface Phrase {
  key: MessageKey
  values?: object
}

/** Names a message, as `t` does, for the window to translate. */
export function say(key: PlainKey): Phrase
export function say<Key extends MessageKey>(key: Key, values: Values<Key>): Phrase
export function say(key: MessageKey, values?: object): Phrase {
  return values ? { key, values } : { key }
}

export interface Feedback {
  /** `invalid` is for input that is no answer at all, such as a word in place of a number. */
  tone: 'right' | 'wrong' | 'invalid' | 'plain'
  says: Phrase[]
  /** The reply to a guess that has just been made. */
  turn?: Turn | undefined
  grade?: Grade
  /** A line that the remark ends by quoting. */
  code?: CodeLine
}

export type Label = Phrase | number | CodeLine

export interface ChoiceView {
  label: Label
  tried?: boolean
  /** Whether it is the obvious thing to do. */
  isMain?: boolean
}

export type StepResult = 'done' | 'missed'

export interface SceneView {
  prompt: Phrase
  board: Board
  /** Whether the board takes picks or edits. */
  canPick: boolean
  canUndo: boolean
  /** Whether the lesson waits for the board's run to be played to its end. */
  awaitsPlayback: boolean
  feedback?: Feedback | undefined
  /** With a question the choices are its answers. Without one they are things to do. */
  question?: Phrase | undefined
  choices: ChoiceView[]
  /** Set once the learner may go on. */
  result?: StepResult | undefined
}

export interface SessionView {
  subject: Subject
  /** Changes whenever the view does. A move names it, so that a doubled click does not answer the next question. */
  revision: number
  steps: (StepResult | null)[]
  step: number
  /** Null once every step is behind. */
  scene: SceneView | null
}

export interface LearnView {
  kind: 'learn'
  lessons: { id: LessonId; state: 'new' | 'begun' | 'done' }[]
  next: LessonId | null
  /** How many missed positions are ready to come back. */
  due: number
  session: SessionView | null
}
