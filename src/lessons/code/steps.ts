import { say } from '../../shared/views/learn'
import { drawItem } from '../../main/engine/chance'
import { CORRECT } from '../../shared/learn-program'
import { run } from '../../main/learn/code/run'
import { dealRow } from '../../main/learn/activities/deal'
import { ask } from '../../main/learn/activities/question'
import { stepperBoard, traceSearch } from '../../main/learn/activities/stepper'
import type { StepsOf } from '../../main/learn/scene'

const [CARDS, PASSES] = [10, 3]

export const steps: StepsOf<'code'> = ({ chance }) => {
  const { cards, absent } = dealRow(CARDS, chance)
  const drawTarget = (targets: number[]): number =>
    drawItem(
      targets.filter((target) => run(CORRECT, cards, target).last.trace.length === PASSES),
      chance,
    )
  const [hit, miss] = [drawTarget(cards), drawTarget(absent)]

  return {
    hit: () => traceSearch(cards, hit, say('learn.code.hit', { target: hit })),
    miss: () => traceSearch(cards, miss, say('learn.code.miss', { target: miss })),
    sure: () =>
      ask({
        prompt: say('learn.code.check'),
        board: stepperBoard(CORRECT, cards, miss, [run(CORRECT, cards, miss).last]),
        question: say('learn.code.question'),
        answers: [
          { label: say('learn.code.every'), why: say('learn.code.every.why') },
          { label: say('learn.code.between'), why: say('learn.code.between.why'), isRight: true },
          { label: say('learn.code.seen'), why: say('learn.code.seen.why') },
        ],
      }),
  }
}
