/** One question of Practise: an unaided guess, graded at once and drawn beside the coach's. */
import type { Split } from '../../../shared/views/learn-boards'
import { say, type Phrase } from '../../../shared/views/learn'
import { sizeOf } from '../../../shared/spans'
import type { Grade } from '../../../shared/vocabulary'
import { chooserOf } from '../../engine/choosers'
import { positionOf } from '../../engine/game'
import { missesAfter, mostLeftAfter } from '../../engine/position'
import type { Scene, Tools } from '../scene'
import type { Drill } from './results'
import { middleOf } from '../activities/games'
import { lineBoard, pickOnLine } from '../activities/line'
import { asShown, isOffCentre, leftoversOf, scaleOf, sideBySide } from '../activities/splits'

type Coach = Pick<Tools, 'coach'>

export function isGoodEnough(grade: Grade): boolean {
  return grade === 'Best' || grade === 'Good'
}

export function askDrill(drill: Drill, prompt: Phrase, tools: Coach): Scene {
  const position = positionOf(drill)
  const { rules, bound, possible, fitAll } = position
  // The count comes first: after the bound, “1 to 60. 7 numbers” would read as a decimal.
  const says = [
    say('learn.line.left', { count: sizeOf(possible) }),
    say(`learn.practise.${rules}`, { bound }),
  ]
  if (drill.chooser === 'devious') says.push(say('learn.practise.devious'))
  if (fitAll?.length) says.push(say('learn.practise.mayLie'))
  return {
    prompt,
    feedback: { tone: 'plain', says },
    board: lineBoard(position, drill.turns),
    onPick: pickOnLine(bound, async (guess) => ({ prompt, ...(await verdictOn(drill, guess, tools)) })),
  }
}

/** The scene that judges a guess. Every figure in it is by the measure that decided the grade. */
async function verdictOn(drill: Drill, guess: number, tools: Coach): Promise<Omit<Scene, 'prompt'>> {
  const position = positionOf(drill)
  const { measure } = chooserOf(drill)
  const { rows, perfect, cost } = await tools.coach('review', position, {
    // A grade does not depend on the reply, so any that fits will do.
    turns: [{ guess, reply: missesAfter(position, guess)[0]?.reply ?? 'correct' }],
    measure,
    outcome: 'given-up',
    hinted: false,
    allowance: null,
  })
  const grade = rows[0]?.grade ?? 'Wasted'
  // The guesses that are needed from here, with this guess and with a best one.
  const [total, bestTotal] = [asShown(perfect + cost), asShown(perfect)]
  const isRight = isGoodEnough(grade)
  const isOffMiddle = grade === 'Best' && isOffCentre(position, guess)
  const sizeDecides = scaleOf(position).sizeDecides && !isOffMiddle
  const ifBest = isOffMiddle ? middleOf(position.possible) : guess
  const best = grade === 'Best' ? ifBest : (await tools.coach('hint', position, measure)).guess

  async function splitOf(each: number): Promise<Split> {
    const leftovers = await leftoversOf(position, each, tools, measure)
    // An average has no one reply to blame, unless the biggest leftover is always the hardest.
    const mayWarn = sizeDecides || measure === 'worst-case'
    return {
      guess: each,
      isSafest: isRight || each === best,
      leftovers: leftovers.map((leftover) => ({ ...leftover, isWorst: mayWarn && leftover.isWorst })),
    }
  }

  const says: Phrase[] = []
  const [size, bestSize] = [mostLeftAfter(position, guess), mostLeftAfter(position, best)]
  if (isOffMiddle) says.push(say('learn.practise.asGood', { guess, best }))
  else if (grade === 'Best') says.push(say('learn.practise.best', { guess }))
  else if (sizeDecides) says.push(say('learn.practise.sizes', { guess, best, size, bestSize }))
  if (guess !== best) says.push(say(`learn.practise.why.${drill.chooser}`, { guess, best, total, bestTotal }))
  if (grade !== 'Best') says.push(say(isRight ? 'learn.practise.close' : 'learn.practise.comesBack'))

  const splits = await Promise.all([...new Set([guess, best])].map(splitOf))
  return {
    board: { ...sideBySide(position, splits), sizeDecides, graded: { measure, totals: [total, bestTotal] } },
    feedback: { tone: isRight ? 'right' : 'wrong', grade, says },
    result: isRight ? 'done' : 'missed',
  }
}
