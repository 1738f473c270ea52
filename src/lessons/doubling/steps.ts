import { MODE_FACTS } from '../../shared/modes'
import { say } from '../../shared/views/learn'
import { drawNumber } from '../../main/engine/chance'
import { chooserOf } from '../../main/engine/choosers'
import type { Game } from '../../main/engine/game'
import { halvingsFor, highLow, middleOf, search } from '../../main/learn/activities/games'
import { ask } from '../../main/learn/activities/question'
import { countedTree, coveredBy, growTree, treeBoard, walkTree } from '../../main/learn/activities/tree'
import type { StepsOf, Tools } from '../../main/learn/scene'

const ROWS = 4
const MOST_ROWS_DRAWN = 200
const bound = 100
const par = halvingsFor(bound)
const short = coveredBy(par - 1)
const figures = { bound, par, fewer: par - 1, enough: coveredBy(par), short, over: bound - short }

/** Whether a tree can show a game: each guess has two branches, and every reply is true. */
function fitsTree(game: Pick<Game, 'mode' | 'chooser' | 'turns'>): boolean {
  const isHighLow = MODE_FACTS[game.mode].rules === 'high-low'
  return isHighLow && !chooserOf(game).mayLie && game.turns.length <= MOST_ROWS_DRAWN
}

/** The last game that the player won, in a lesson or outside one, of those that a tree can show. */
async function lastWin({ pastGames, lessonWins }: Tools): Promise<Pick<Game, 'bound' | 'turns'> | undefined> {
  const inLesson = lessonWins.findLast(fitsTree)
  const record = (await pastGames()).findLast((each) => each.outcome === 'won' && fitsTree(each))
  return record && record.endedAt > (inLesson?.startedAt ?? -Infinity) ? record : inLesson
}

export const steps: StepsOf<'doubling'> = () => ({
  grow: () => growTree(ROWS),
  walk: () => walkTree(coveredBy(ROWS), 11),
  'own-path': async (tools) => {
    const own = await lastWin(tools)
    const game = own ?? {
      bound,
      turns: search(highLow(bound), drawNumber([[1, bound]], tools.chance), middleOf),
    }
    return {
      prompt: own ? say('learn.doubling.yours', { bound: own.bound }) : say('learn.doubling.sample'),
      board: treeBoard(game.bound, game.turns),
      feedback: { tone: 'plain', says: [say('learn.doubling.path', { count: game.turns.length })] },
      result: 'done',
    }
  },
  enough: () =>
    ask({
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
    }),
  promise: () =>
    ask({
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
    }),
})
