import type { Split } from '../../../shared/views/learn-boards'
import { say, type Phrase } from '../../../shared/views/learn'
import { sizeOf } from '../../../shared/spans'
import type { Grade } from '../../../shared/vocabulary'
import { chooserOf } from '../../engine/choosers'
import { positionOf } from '../../engine/game'
import { missesAfter } from '../../engine/position'
import type { Scene, Step, Tools } from '../scene'
import type { Drill } from '../attempts'
import { middleOf } from './games'
import { lineBoard, pickOnLine } from './line'
import { isOffCentre, splitsBoard, worstOf } from './splits'

export function isGoodEnough(grade: Grade): boolean {
  return grade === 'Best' || grade === 'Good'
}

/** One unaided guess, graded at once, and then drawn beside the coach's. */
export function solve(drill: Drill, prompt: Phrase): Step {
  const position = positionOf(drill)
  const { measure } = chooserOf(drill)

  async function gradeOf(guess: number, { coach }: Tools): Promise<Grade> {
    // A grade does not depend on the reply, so any that fits will do.
    const reply = missesAfter(position, guess)[0]?.reply ?? 'correct'
    const played = {
      turns: [{ guess, reply }],
      measure,
      outcome: 'given-up',
      hinted: false,
      allowance: null,
    } as const
    return (await coach('review', position, played)).rows[0]?.grade ?? 'Wasted'
  }

  async function graded(guess: number, tools: Tools): Promise<Scene> {
    const grade = await gradeOf(guess, tools)
    const isRight = isGoodEnough(grade)
    const isOffMiddle = grade === 'Best' && isOffCentre(position, guess)
    const best = isOffMiddle
      ? middleOf(position.possible)
      : grade === 'Best'
        ? guess
        : (await tools.coach('hint', position, measure)).guess
    const drawn = await splitsBoard(position, [guess, best], tools)
    // The picture warns of a guess only if the verdict does.
    const splits = drawn.splits.map((split) => ({ ...split, isSafest: isRight || split.guess === best }))
    const board = { ...drawn, splits, sizeDecides: drawn.sizeDecides && !isOffMiddle, isGraded: true }
    const [own, coachs] = splits
    const why =
      !own || !coachs
        ? say('learn.practise.best', { guess })
        : isOffMiddle
          ? say('learn.line.asGood', { guess, middle: best, ...worstOf(own.leftovers) })
          : contrast(own, coachs)
    if (isRight) {
      const says = grade === 'Best' ? [why] : [why, say('learn.practise.close')]
      return { prompt, board, feedback: { tone: 'right', grade, says }, result: 'done' }
    }
    const says = [why, say('learn.practise.comesBack')]
    return { prompt, board, feedback: { tone: 'wrong', grade, says }, result: 'missed' }
  }

  const { rules, bound, possible, fitAll } = position
  const setting = [
    say(`learn.practise.${rules}`, { bound }),
    say('learn.line.left', { count: sizeOf(possible) }),
  ]
  if (fitAll?.length) setting.push(say('learn.practise.mayLie'))

  return (tools) => ({
    prompt,
    feedback: { tone: 'plain', says: setting },
    board: lineBoard(position, drill.turns),
    onPick: pickOnLine(bound, (guess) => graded(guess, tools)),
  })
}

function contrast(own: Split, coachs: Split): Phrase {
  const [size, bestSize] = [worstOf(own.leftovers).size, worstOf(coachs.leftovers).size]
  const figures = { guess: own.guess, best: coachs.guess, size, bestSize }
  return say(size > bestSize ? 'learn.practise.sizes' : 'learn.practise.needs', figures)
}
