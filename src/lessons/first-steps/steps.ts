import { say, type Phrase } from '../../shared/views/learn'
import type { Turn } from '../../shared/vocabulary'
import { ask } from '../../main/learn/activities/question'
import { tilesAfter, winOnTiles } from '../../main/learn/activities/tiles'
import type { StepsOf } from '../../main/learn/scene'

const bound = 15
const guess = 6
const heard: Turn[] = [{ guess, reply: 'low' }]
const span = (from: number, to: number): Phrase => say('app.span', { from, to })

export const steps: StepsOf<'first-steps'> = () => ({
  find: winOnTiles(bound, say('learn.first-steps.first')),
  'find-again': winOnTiles(bound, say('learn.first-steps.second')),
  where: () =>
    ask({
      prompt: say('learn.first-steps.check', { guess }),
      board: tilesAfter(bound, heard, []),
      solved: tilesAfter(bound, heard),
      question: say('learn.first-steps.question'),
      answers: [
        { label: span(1, guess - 1), why: say('learn.first-steps.below', { guess }) },
        { label: span(guess, bound), why: say('learn.first-steps.itself', { guess }) },
        { label: span(guess + 1, bound), why: say('learn.first-steps.above', { guess }), isRight: true },
      ],
    }),
})
