import { say } from '../../../shared/views/learn'
import { CORRECT } from '../code/program'
import { huntBug, type Bug } from '../parts/bug'
import { ask } from '../parts/question'
import { stepperBoard } from '../parts/stepper'
import type { Lesson } from '../scene'

const cards = [14, 22, 35, 41, 58, 63, 79]

export const BUGS: [Bug, Bug, Bug] = [
  {
    cards,
    mistake: ['loop', '<'],
    fixes: [
      ['goLeft', 0],
      ['loop', '<='],
      ['goRight', 0],
    ],
    clue: say('learn.bugs.loop.clue'),
    moral: say('learn.bugs.loop.moral'),
  },
  {
    cards,
    mistake: ['goRight', 0],
    fixes: [
      ['goRight', 2],
      ['goLeft', 0],
      ['goRight', 1],
    ],
    clue: say('learn.bugs.goRight.clue'),
    moral: say('learn.bugs.goRight.moral'),
  },
  {
    cards,
    mistake: ['low', 1],
    fixes: [
      ['low', 0],
      ['goLeft', 0],
      ['loop', '<'],
    ],
    clue: say('learn.bugs.low.clue'),
    moral: say('learn.bugs.low.moral'),
  },
]

export const bugs: Lesson<'bugs'> = {
  'loop-test': huntBug(BUGS[0], 0),
  endless: huntBug(BUGS[1], 1),
  'first-low': huntBug(BUGS[2], 2),
  edges: () =>
    ask({
      prompt: say('learn.bugs.check'),
      board: stepperBoard(CORRECT, cards, null),
      question: say('learn.bugs.question'),
      answers: [
        { label: say('learn.bugs.middle'), why: say('learn.bugs.middle.why') },
        { label: say('learn.bugs.any'), why: say('learn.bugs.any.why') },
        { label: say('learn.bugs.ends'), why: say('learn.bugs.ends.why'), isRight: true },
      ],
    }),
}
