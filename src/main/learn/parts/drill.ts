import type { Split } from '../../../shared/views/learn-boards'
import { say, type Phrase } from '../../../shared/views/learn'
import { sizeOf } from '../../../shared/spans'
import type { Grade } from '../../../shared/vocabulary'
import { chooserOf } from '../../engine/choosers'
import { positionOf } from '../../engine/game'
import { missesAfter } from '../../engine/position'
import type { Scene, Step, Tools } from '../scene'
import type { Drill } from '../attempts'
import { lineBoard, pickOnLine } from './line'
import { splitsBoard, worstOf } from './splits'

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
    const best = grade === 'Best' ? guess : (await tools.coach('hint', position, measure)).guess
    const drawn = await splitsBoard(position, [guess, best], tools)
    // A guess can be safe at worst and costly on average. It must not be drawn as right.
    const splits = drawn.splits.map((split) =>
      split.guess === best || isGoodEnough(grade) ? split : { ...split, isSafest: false },
    )
    const board = { ...drawn, splits, isGraded: true }
    const [own, coachs] = splits
    const why = own && coachs ? contrast(own, coachs) : say('learn.practise.best', { guess })
    if (isGoodEnough(grade))
      return { prompt, board, feedback: { tone: 'right', grade, says: [why] }, result: 'done' }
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
