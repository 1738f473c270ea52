import { say } from '../../shared/views/learn'
import { CORRECT } from '../../shared/learn-program'
import { huntBug, type Bug } from '../../main/learn/activities/bug'
import { dealRow } from '../../main/learn/activities/deal'
import { ask } from '../../main/learn/activities/question'
import { stepperBoard } from '../../main/learn/activities/stepper'
import type { StepsOf } from '../../main/learn/scene'

const CARDS = 7

export const BUGS: [Bug, Bug, Bug] = [
  {
    gap: 'loop',
    mistake: { loop: 'low < high' },
    fixes: [{ goLeft: 'mid' }, { loop: 'low <= high' }, { goRight: 'mid' }],
  },
  {
    gap: 'goRight',
    mistake: { goRight: 'mid' },
    fixes: [{ loop: 'low < high' }, { goLeft: 'mid' }, { goRight: 'mid + 1' }],
  },
  { gap: 'low', mistake: { low: '1' }, fixes: [{ low: '0' }, { goLeft: 'mid' }, { loop: 'low < high' }] },
]

export const steps: StepsOf<'bugs'> = ({ chance }) => {
  const row = dealRow(CARDS, chance)
  return {
    'loop-test': huntBug(BUGS[0], 1, row),
    endless: huntBug(BUGS[1], 2, row),
    'first-low': huntBug(BUGS[2], 3, row),
    edges: () =>
      ask({
        prompt: say('learn.bugs.check'),
        board: stepperBoard(CORRECT, row.cards, null),
        question: say('learn.bugs.question'),
        answers: [
          { label: say('learn.bugs.middle'), why: say('learn.bugs.middle.why') },
          { label: say('learn.bugs.any'), why: say('learn.bugs.any.why') },
          { label: say('learn.bugs.ends'), why: say('learn.bugs.ends.why'), isRight: true },
        ],
      }),
  }
}
