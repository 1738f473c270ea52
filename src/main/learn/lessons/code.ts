import { say } from '../../../shared/views/learn'
import { CORRECT, run } from '../code/program'
import { ask } from '../parts/question'
import { stepperBoard, traceSearch } from '../parts/stepper'
import type { Lesson } from '../scene'

const cards = [12, 19, 23, 31, 38, 44, 57, 62, 70, 85]
const [hit, miss] = [44, 20]

export const code: Lesson<'code'> = {
  hit: () => traceSearch(cards, hit, say('learn.code.hit', { target: hit })),
  miss: () => traceSearch(cards, miss, say('learn.code.miss', { target: miss })),
  sure: () =>
    ask({
      prompt: say('learn.code.check'),
      board: stepperBoard(CORRECT, cards, miss, run(CORRECT, cards, miss).at(-1)),
      question: say('learn.code.question'),
      answers: [
        { label: say('learn.code.every'), why: say('learn.code.every.why') },
        { label: say('learn.code.between'), why: say('learn.code.between.why'), isRight: true },
        { label: say('learn.code.seen'), why: say('learn.code.seen.why') },
      ],
    }),
}
