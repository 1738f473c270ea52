import { say } from '../../shared/views/learn'
import { positionOf } from '../../main/engine/game'
import { halvingsFor, middleOf, parOf, type LessonGame } from '../../main/learn/activities/games'
import { winInPar } from '../../main/learn/activities/line'
import { ask } from '../../main/learn/activities/question'
import { splitsBoard } from '../../main/learn/activities/splits'
import { followHalving } from '../../main/learn/activities/tiles'
import type { StepsOf } from '../../main/learn/scene'

const secret = 11
const onTiles: LessonGame = { mode: 'hilo', bound: 15, chooser: 'liar' }
const bound = 100
const onLine: LessonGame = { mode: 'hilo', bound, chooser: 'liar' }
const start = positionOf({ ...onLine, turns: [] })
const honest = halvingsFor(bound)
// Each miss is asked twice, the lie once more, and the hit once.
const repeating = { bound, honest, twice: 2 * (honest - 1) + 2 }

export const steps: StepsOf<'lie'> = () => ({
  halve: followHalving({
    game: { ...onTiles, hidden: { secret, lieAt: 0 } },
    prompt: say('learn.lie.halve'),
    repeats: 1,
    ending: () => say('learn.lie.astray', { secret }),
  }),
  twice: followHalving({
    game: { ...onTiles, hidden: { secret, lieAt: 2 } },
    prompt: say('learn.lie.twice'),
    repeats: 2,
    ending: ({ turns }) => say('learn.lie.slow', { ...repeating, count: turns.length }),
  }),
  win: winInPar(onLine, (par) => say('learn.lie.play', { par })),
  how: async (tools) => {
    const par = await parOf(start, tools)
    const figures = { ...repeating, par, extra: par - honest }
    return ask({
      prompt: say('learn.lie.check', figures),
      board: await splitsBoard(start, [middleOf(start.possible)], tools),
      question: say('learn.lie.question'),
      answers: [
        { label: say('learn.lie.keeps'), why: say('learn.lie.keeps.why', figures), isRight: true },
        { label: say('learn.lie.knows'), why: say('learn.lie.knows.why') },
        { label: say('learn.lie.repeats'), why: say('learn.lie.repeats.why', figures) },
      ],
    })
  },
})
