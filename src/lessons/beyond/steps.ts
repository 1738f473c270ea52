import { say } from '../../shared/views/learn'
import { positionAfter } from '../../main/engine/position'
import { middleOf } from '../../main/learn/activities/games'
import { findGuess, winInPar } from '../../main/learn/activities/line'
import { ask } from '../../main/learn/activities/question'
import { leftoversOf, splitsBoard, worstOf } from '../../main/learn/activities/splits'
import type { StepsOf } from '../../main/learn/scene'

const bound = 50
const start = positionAfter('hot-cold', bound)
const middle = middleOf(start.possible)

export const steps: StepsOf<'beyond'> = () => ({
  drag: findGuess({
    position: start,
    prompt: (par) => say('learn.beyond.drag', { allowed: par - 1 }),
    start: middle,
    explain: (isSafest, worst) => say(isSafest ? 'learn.beyond.good' : 'learn.beyond.slow', worst),
  }),
  compare: async (tools) => {
    const best = (await tools.coach('hint', start, 'worst-case')).guess
    const afterBest = worstOf(await leftoversOf(start, best, tools))
    const afterMiddle = worstOf(await leftoversOf(start, middle, tools))
    const sizes = { best, middle, bestSize: afterBest.size, middleSize: afterMiddle.size }
    const needs = { best, middle, bestNeeds: afterBest.needs, middleNeeds: afterMiddle.needs }
    return ask({
      prompt: say('learn.beyond.check'),
      board: await splitsBoard(start, [middle, best], tools),
      question: say('learn.beyond.question', sizes),
      answers: [
        { label: say('learn.beyond.fewer'), why: say('learn.beyond.fewer.why', sizes) },
        { label: say('learn.beyond.likely'), why: say('learn.beyond.likely.why') },
        { label: say('learn.beyond.easier'), why: say('learn.beyond.easier.why', needs), isRight: true },
      ],
    })
  },
  win: winInPar({ mode: 'hot-cold', bound, chooser: 'devious' }, (par) => say('learn.beyond.play', { par })),
})
