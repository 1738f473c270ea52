import type { Board } from '../../../shared/views/learn-boards'
import { say, type Feedback, type Label, type Phrase } from '../../../shared/views/learn'
import type { Choice, NextScene, Scene } from '../scene'

export interface Answer {
  label: Label
  why: Phrase
  isRight?: boolean
}

export interface Question extends Pick<Scene, 'prompt' | 'board' | 'feedback'> {
  question: Phrase
  answers: Answer[]
  /** The picture once it is answered, if that differs. */
  solved?: Board
  /** Where the right answer leads, if the step is not done yet. */
  onRight?: (feedback: Feedback) => NextScene
}

/** Asks until the answer is right, and explains each wrong one. */
export function ask(asked: Question, tried: readonly Answer[] = []): Scene {
  const { prompt, board, feedback, question, answers, solved = board, onRight } = asked

  function after(answer: Answer): NextScene {
    const says = [answer.why]
    if (!answer.isRight) return ask({ ...asked, feedback: { tone: 'wrong', says } }, [...tried, answer])
    const praise: Feedback = { tone: 'right', says }
    return onRight?.(praise) ?? { prompt, board: solved, feedback: praise, result: 'done' }
  }

  const choices = answers.map((answer) => ({
    label: answer.label,
    tried: tried.includes(answer),
    onChoose: () => after(answer),
  }))
  return { prompt, board, feedback, question, choices }
}

export function startAgain(onChoose: () => NextScene): Choice[] {
  return [{ label: say('learn.again'), onChoose }]
}
