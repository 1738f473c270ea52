import type { TreeBoard, TreeNode } from '../../../shared/views/learn-boards'
import { say, type Feedback } from '../../../shared/views/learn'
import { numbersIn } from '../../../shared/spans'
import type { Turn } from '../../../shared/vocabulary'
import { missesAfter, type Position } from '../../engine/position'
import type { Scene } from '../scene'
import { halvingsFor, highLow, middleOf, search } from './games'
import { ask, type Answer } from './question'

/** More rows than this are too crowded to draw, except along a path. */
const MOST_ROWS = 7

/** How many numbers so many guesses can cover: the first guess, and a smaller tree on each side of it. */
export function coveredBy(guesses: number): number {
  return guesses === 0 ? 0 : 2 * coveredBy(guesses - 1) + 1
}

/** Every guess that a search could make. It makes the guesses of `path` while the replies agree, and halves elsewhere. */
export function treeBoard(bound: number, path: readonly Turn[] = []): TreeBoard {
  const nodes: TreeNode[] = []

  function grow(position: Position, depth: number, parent: number | null, turn: Turn | undefined): void {
    if (!turn && depth >= MOST_ROWS) return
    const guess = turn?.guess ?? middleOf(position.possible)
    const place = nodes.push({ guess, depth, parent, onPath: turn !== undefined }) - 1
    for (const { reply, left } of missesAfter(position, guess)) {
      grow(left, depth + 1, place, reply === turn?.reply ? path[depth + 1] : undefined)
    }
  }

  grow(highLow(bound), 0, null, path[0])
  return { kind: 'tree', bound, nodes, covers: [], open: [] }
}

/** The tree of halving, with what its rows can cover beside it. */
export function countedTree(bound: number): TreeBoard {
  return { ...treeBoard(bound), covers: numbersIn([[1, halvingsFor(bound)]]).map(coveredBy) }
}

const MEANING: Feedback = { tone: 'plain', says: [say('learn.tree.meaning')] }

/** Adds a row to the tree for each right answer. */
export function growTree(mostRows: number, rows = 1, feedback: Feedback = MEANING): Scene {
  const prompt = say('learn.tree.grow')
  const covered = coveredBy(rows)
  const tree = countedTree(covered)
  if (rows === mostRows) return { prompt, board: tree, feedback, result: 'done' }

  const total = coveredBy(rows + 1)
  const figures = { covered, total, added: total - covered }
  const answers: (Answer & { label: number })[] = [
    { label: covered + 2, why: say('learn.tree.tooFew') },
    { label: total - 1, why: say('learn.tree.forgot', figures) },
    { label: total, why: say('learn.tree.grown', figures), isRight: true },
    { label: total + 1, why: say('learn.tree.tooMany', figures) },
  ]
  return ask({
    prompt,
    board: { ...tree, covers: [...tree.covers, null] },
    feedback,
    question: say('learn.tree.question', { rows, covered, more: rows + 1 }),
    answers: answers.filter(({ label, isRight }) => isRight || label !== total),
    onRight: (praise) => growTree(mostRows, rows + 1, praise),
  })
}

/** The learner goes down the tree to a number, choosing a side at each guess. */
export function walkTree(bound: number, secret: number, steps = 1): Scene {
  const route = search(highLow(bound), secret, middleOf)
  const path = route.slice(0, steps)
  const turn = path.at(-1)
  const prompt = say('learn.tree.walk', { secret })
  const tree = treeBoard(bound, path)
  const next = route[steps]
  if (!turn || !next) {
    const says = [say('learn.tree.arrived', { count: steps })]
    return { prompt, board: tree, feedback: { tone: 'right', turn, says }, result: 'done' }
  }

  const sides = missesAfter(highLow(bound, path.slice(0, -1)), turn.guess)
  const open = sides.map(({ left }) => middleOf(left.possible))
  const scene: Scene = {
    prompt,
    board: { ...tree, open },
    feedback: { tone: 'plain', turn, says: [say('learn.tree.whichWay')] },
    onPick: (guess) => {
      if (!open.includes(guess)) return null
      if (guess === next.guess) return walkTree(bound, secret, steps + 1)
      const key = turn.reply === 'low' ? 'learn.tree.goBigger' : 'learn.tree.goSmaller'
      const why = say(key, { guess: turn.guess, secret })
      return { ...scene, feedback: { tone: 'wrong', turn, says: [why] } }
    },
  }
  return scene
}
