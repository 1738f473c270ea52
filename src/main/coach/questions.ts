import { hint } from './hint'
import { hardestReplies, perfectPlay } from './perfect-play'
import { review } from './review'

/** What the coach can be asked. Each question is about a position, so none can carry the secret. */
const QUESTIONS = { hint, review, hardestReplies, perfectPlay }

export type CoachQuestion = keyof typeof QUESTIONS
export type Arguments<Name extends CoachQuestion> = Parameters<(typeof QUESTIONS)[Name]>
type CoachAnswer<Name extends CoachQuestion> = ReturnType<(typeof QUESTIONS)[Name]>

export type AskCoach = <Name extends CoachQuestion>(
  name: Name,
  ...args: Arguments<Name>
) => Promise<CoachAnswer<Name>>

export function answer<Name extends CoachQuestion>(name: Name, args: Arguments<Name>): CoachAnswer<Name> {
  const questions: { [Each in CoachQuestion]: (...args: Arguments<Each>) => CoachAnswer<Each> } = QUESTIONS
  return questions[name](...args)
}
