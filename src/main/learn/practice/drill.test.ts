import { expect, test } from 'vitest'
import { wordsOf } from '../../../renderer/learn/words'
import { sizeOf } from '../../../shared/spans'
import { say } from '../../../shared/views/learn'
import type { SplitsBoard } from '../../../shared/views/learn-boards'
import type { ChooserId } from '../../../shared/vocabulary'
import { answer, type AskCoach } from '../../coach/questions'
import { positionOf } from '../../engine/game'
import { missesAfter, positionAfter } from '../../engine/position'
import { upTo } from '../../testing/chance'
import type { Drill } from './results'
import type { Scene } from '../scene'
import { askDrill } from './drill'

const coach: AskCoach = async (name, ...args) => answer(name, args)
const ask = (drill: Drill) => askDrill(drill, say('learn.practise.own'), { coach })
const textOf = (scene?: Scene | null) =>
  [scene?.feedback?.grade ?? [], scene?.feedback?.says.map(wordsOf)].flat().join(' ')

test('two questions that look alike say why they are graded differently', async () => {
  const opening = (chooser: ChooserId) => ask({ mode: 'hilo', bound: 100, chooser, turns: [] })
  expect(textOf(opening('fair'))).not.toContain('Devious')
  expect(textOf(opening('devious'))).toContain('The opponent is Devious')
  const sizes = '35 can leave 65 numbers, and 50 leaves 50 at most.'
  expect(textOf(await opening('fair').onPick?.(35))).toBe(
    `Good ${sizes} On average you need 5.82 guesses with 35, and 5.8 with 50. The difference is too small to matter.`,
  )
  expect(textOf(await opening('devious').onPick?.(35))).toBe(
    `Costly ${sizes} Against Devious the worst case counts: 8 guesses with 35, and 7 with 50. This one will come back on another day.`,
  )
})

/** What a learner could object to in a verdict, going only by the figures in its picture and its words. */
function objections(drill: Drill, { board, feedback }: Scene): string[] {
  const { splits, graded } = board as Required<SplitsBoard>
  const [own, coachs] = graded.totals
  const isAverage = graded.measure === 'average'
  const count = sizeOf(positionOf(drill).possible)
  const fromBoxes = splits.map(({ leftovers }) =>
    isAverage
      ? leftovers.reduce((sum, { size, needs }) => sum + (size * needs) / count, 1)
      : 1 + Math.max(0, ...leftovers.map(({ needs }) => needs)),
  )
  const isWrong = feedback?.tone === 'wrong'
  const isWarned = splits.some(
    ({ isSafest, leftovers }) => !isSafest && leftovers.some((each) => each.isWorst),
  )
  const said = feedback?.says.find(({ key }) => key.startsWith('learn.practise.why'))?.values
  return Object.entries({
    'wrong with as good a figure': isWrong && own - coachs < 0.095,
    'right with a much worse figure': !isWrong && own - coachs > 0.115,
    'the picture and the words disagree': splits[0]?.isSafest === isWrong,
    'the boxes do not add up': fromBoxes.some((sum, index) => Math.abs(sum - (index ? coachs : own)) > 0.011),
    'one reply is blamed for an average': isAverage && isWarned,
    'the figures are not said': isWrong && (Object(said).total !== own || Object(said).bestTotal !== coachs),
  }).flatMap(([objection, holds]) => (holds ? objection : []))
}

async function objectionsToAll(drills: Drill[]) {
  const found: string[] = []
  let answers = 0
  for (const drill of drills) {
    const { onPick } = ask(drill)
    for (const guess of upTo(drill.bound)) {
      const verdict = await onPick?.(guess)
      if (!verdict) continue
      answers++
      found.push(
        ...objections(drill, verdict).map((each) => `${JSON.stringify(drill.turns)} ${guess}: ${each}`),
      )
    }
  }
  return { answers, found: found.slice(0, 5) }
}

function afterOneMiss(bound: number, chooser: ChooserId, fewest: number): Drill[] {
  return upTo(bound).flatMap((guess) =>
    missesAfter(positionAfter('hot-cold', bound), guess)
      .filter(({ left }) => sizeOf(left.possible) >= fewest)
      .map(({ reply }) => ({ mode: 'hot-cold', bound, chooser, turns: [{ guess, reply }] })),
  )
}

test('every Hot/Cold answer at 1 to 50 is shown with the figure that decides it', async () => {
  const opening: Drill = { mode: 'hot-cold', bound: 50, chooser: 'fair', turns: [] }
  expect(await objectionsToAll([opening, ...afterOneMiss(50, 'fair', 3)])).toEqual({
    answers: 12_150,
    found: [],
  })
})

test('so is every answer that is graded by the worst case', async () => {
  const liar: Drill = { mode: 'hilo', bound: 30, chooser: 'liar', turns: [{ guess: 12, reply: 'low' }] }
  expect(await objectionsToAll([liar, ...afterOneMiss(30, 'devious', 8)])).toMatchObject({ found: [] })
})
