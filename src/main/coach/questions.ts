import { hint } from './hint'
import { hardestReplies, perfectPlay } from './perfect-play'
import { review } from './review'

/** What the coach can be asked. Each question is about a position, so none can carry the secret. */
const QUESTIONS = { hint, review, hardestReplies, perfectPlay }

export type Question = keyof typeof QUESTIONS
export type Arguments<Name extends Question> = Parameters<(typeof QUESTIONS)[Name]>
export type Answer<Name extends Question> = ReturnType<(typeof QUESTIONS)[Name]>

export type AskCoach = <Name extends Question>(name: Name, ...args: Arguments<Name>) => Promise<Answer<Name>>

export function answer<Name extends Question>(name: Name, args: Arguments<Name>): Answer<Name> {
  const questions: { [Each in Question]: (...args: Arguments<Each>) => Answer<Each> } = QUESTIONS
  return questions[name](...args)
}
