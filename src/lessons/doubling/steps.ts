import { say } from '../../shared/views/learn'
import { drawNumber } from '../../main/engine/chance'
import { highLow, middleOf, parOf, search } from '../../main/learn/parts/games'
import { ask } from '../../main/learn/parts/question'
import { countedTree, coveredBy, growTree, treeBoard, walkTree } from '../../main/learn/parts/tree'
import type { StepsOf, Tools } from '../../main/learn/scene'

const ROWS = 4
const bound = 100

async function figuresOf(
  tools: Tools,
): Promise<Record<'bound' | 'par' | 'fewer' | 'enough' | 'short' | 'over', number>> {
  const par = await parOf(highLow(bound), tools)
  const short = coveredBy(par - 1)
  return { bound, par, fewer: par - 1, enough: coveredBy(par), short, over: bound - short }
}

export const steps: StepsOf<'doubling'> = () => ({
  grow: () => growTree(ROWS),
  walk: () => walkTree(coveredBy(ROWS), 11),
  'own-path': async ({ lastWin, chance }) => {
    const own = await lastWin()
    const game = own ?? { bound, turns: search(highLow(bound), drawNumber([[1, bound]], chance), middleOf) }
    return {
      prompt: own ? say('learn.doubling.yours', { bound: own.bound }) : say('learn.doubling.sample'),
      board: treeBoard(game.bound, game.turns),
      feedback: { tone: 'plain', says: [say('learn.doubling.path', { count: game.turns.length })] },
      result: 'done',
    }
  },
  enough: async (tools) => {
    const figures = await figuresOf(tools)
    return ask({
      prompt: say('learn.doubling.check', figures),
      board: countedTree(bound),
      question: say('learn.doubling.enough', figures),
      answers: [
        { label: say('learn.doubling.luck'), why: say('learn.doubling.luck.why', figures) },
        {
          label: say('learn.doubling.cover', figures),
          why: say('learn.doubling.cover.why', figures),
          isRight: true,
        },
        { label: say('learn.doubling.equal'), why: say('learn.doubling.equal.why') },
      ],
    })
  },
  promise: async (tools) => {
    const figures = await figuresOf(tools)
    return ask({
      prompt: say('learn.doubling.boast', figures),
      board: countedTree(bound),
      question: say('learn.doubling.promise'),
      answers: [
        { label: say('learn.doubling.trick'), why: say('learn.doubling.trick.why', figures) },
        { label: say('learn.doubling.never', figures), why: say('learn.doubling.never.why', figures) },
        {
          label: say('learn.doubling.room', figures),
          why: say('learn.doubling.room.why', figures),
          isRight: true,
        },
      ],
    })
  },
})
