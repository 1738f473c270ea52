import { say } from '../../shared/views/learn'
import { extentOf } from '../../shared/spans'
import type { Turn } from '../../shared/vocabulary'
import { mostLeftAfter } from '../../main/engine/position'
import { highLow, middleOf } from '../../main/learn/activities/games'
import { findGuess, lineBoard, winInPar } from '../../main/learn/activities/line'
import { ask } from '../../main/learn/activities/question'
import { splitsBoard } from '../../main/learn/activities/splits'
import type { StepsOf } from '../../main/learn/scene'

const bound = 100
const start = highLow(bound)
const heard: Turn[] = [
  { guess: 40, reply: 'low' },
  { guess: 80, reply: 'high' },
]

export const steps: StepsOf<'middle'> = () => ({
  drag: findGuess({
    position: start,
    prompt: () => say('learn.middle.drag'),
    explain: (isSafest, worst) => say(isSafest ? 'learn.middle.even' : 'learn.middle.uneven', worst),
  }),
  win: winInPar({ mode: 'hilo', bound, chooser: 'devious' }, (par) => say('learn.middle.play', { par })),
  'best-now': async (tools) => {
    const position = highLow(bound, heard)
    const [from, to] = extentOf(position.possible)
    const figuresOf = (guess: number): { guess: number; size: number } => ({
      guess,
      size: mostLeftAfter(position, guess),
    })
    const [habit, best] = [middleOf(start.possible), middleOf(position.possible)]
    return ask({
      prompt: say('learn.middle.check', { from, to }),
      board: lineBoard(position, heard),
      solved: await splitsBoard(position, [habit, best], tools),
      question: say('learn.middle.question'),
      answers: [
        { label: habit, why: say('learn.middle.habit', figuresOf(habit)) },
        { label: best, why: say('learn.middle.even', figuresOf(best)), isRight: true },
        { label: to, why: say('learn.middle.edge', figuresOf(to)) },
      ],
    })
  },
})
