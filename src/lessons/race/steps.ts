import type { RaceBoard } from '../../shared/views/learn-boards'
import { say, type Phrase } from '../../shared/views/learn'
import { drawNumber } from '../../main/engine/chance'
import { halvingsFor, highLow } from '../../main/learn/activities/games'
import { ask } from '../../main/learn/activities/question'
import { RACE_SIZES, raceBoard, watchRace } from '../../main/learn/activities/race'
import { splitsBoard } from '../../main/learn/activities/splits'
import type { StepsOf, Tools } from '../../main/learn/scene'

const prompt = ({ secret }: RaceBoard): Phrase => say('learn.race.prompt', { secret })

/** A number well along the line, so that the first races are not over before they start. */
async function longRace(size: number, tools: Tools): Promise<RaceBoard> {
  const secret = drawNumber([[size * 0.6, size * 0.9]], tools.chance)
  return { ...(await raceBoard(size, secret, tools)), hidesFigures: true }
}

export const steps: StepsOf<'race'> = () => ({
  hundred: async (tools) => {
    const board = await longRace(100, tools)
    const { secret, racers } = board
    const first = { goal: 1, prompt }
    return {
      ...watchRace(first, board, tools),
      feedback: undefined,
      question: say('learn.race.predict', { secret }),
      choices: [racers.halving.guesses, Math.round(secret / 2), secret].map((count) => ({
        label: count,
        onChoose: () => watchRace(first, board, tools, { count }),
      })),
    }
  },
  billion: async (tools) => {
    const goal = Math.max(...RACE_SIZES)
    return watchRace(
      { goal, prompt: ({ size }) => say('learn.race.huge', { size }) },
      await longRace(goal, tools),
      tools,
    )
  },
  double: async (tools) => {
    const [size, double] = [1000, 2000]
    const [par, answer] = [halvingsFor(size), halvingsFor(double)]
    const figures = { size, double, par, answer }
    return ask({
      prompt: say('learn.race.check', figures),
      board: await splitsBoard(highLow(double), [size], tools),
      question: say('learn.race.question', figures),
      answers: [
        { label: par, why: say('learn.race.same', figures) },
        { label: answer, why: say('learn.race.oneMore', figures), isRight: true },
        { label: 2 * par, why: say('learn.race.twice', figures) },
        { label: size, why: say('learn.race.half', figures) },
      ],
    })
  },
})
