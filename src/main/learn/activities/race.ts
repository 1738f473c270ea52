import type { RaceBoard, Racer } from '../../../shared/views/learn-boards'
import { say, type Feedback, type Phrase } from '../../../shared/views/learn'
import { numberAt, numbersIn } from '../../../shared/spans'
import type { Turn } from '../../../shared/vocabulary'
import { drawNumber } from '../../engine/chance'
import { turnViews } from '../../engine/game-view'
import type { Scene, Tools } from '../scene'
import { highLow, middleOf, search } from './games'

export const RACE_SIZES = Array.from({ length: 9 }, (_, index) => 10 ** (index + 1))

/** One by one is watched for this many guesses at most. The rest is worked out. */
const MOST_HOPS = 100

export async function raceBoard(size: number, secret: number, tools: Tools): Promise<RaceBoard> {
  const racers = { 'one-by-one': oneByOne(size, secret), halving: await halving(size, secret, tools) }
  return { kind: 'race', id: tools.newId(), sizes: RACE_SIZES, size, secret, racers, hidesFigures: false }
}

interface Race {
  /** The step is done once a race of at least this size has been watched. */
  goal: number
  prompt: (board: RaceBoard) => Phrase
}

/** A race that waits to be played. Picking a size sets up another. */
export function watchRace(race: Race, board: RaceBoard, tools: Tools, prediction?: { count: number }): Scene {
  const { size, racers } = board
  async function resized(picked: number): Promise<Scene> {
    return watchRace(race, await raceBoard(picked, drawNumber([[1, picked]], tools.chance), tools), tools)
  }
  const onPick: Scene['onPick'] = (picked) => (RACE_SIZES.includes(picked) ? resized(picked) : null)
  const scene: Scene = { prompt: race.prompt(board), board, onPick }

  function watched(): Scene {
    const [slow, fast] = [racers['one-by-one'].guesses, racers.halving.guesses]
    const feedback: Feedback = { tone: 'plain', says: [say('learn.race.result', { slow, fast })] }
    const isDone = size >= race.goal
    if (!isDone) feedback.says.push(say('learn.race.bigger', { size: race.goal }))
    if (prediction) {
      const isRight = prediction.count === fast
      feedback.tone = isRight ? 'right' : 'wrong'
      feedback.says.push(say(isRight ? 'learn.race.asPredicted' : 'learn.race.mispredicted', prediction))
    }
    return {
      ...scene,
      board: { ...board, hidesFigures: false },
      feedback,
      result: isDone ? 'done' : undefined,
    }
  }

  const ready = prediction ? say('learn.race.predicted', prediction) : say('learn.race.ready')
  return { ...scene, feedback: { tone: 'plain', says: [ready] }, onPlayedBack: watched }
}

function oneByOne(size: number, secret: number): Racer {
  const turns = search(highLow(size), secret, (possible) => numberAt(possible, 0), MOST_HOPS)
  const growth: Racer['growth'] = [
    [1, 1],
    [size, size],
  ]
  return { hops: hopsOf(size, turns), guesses: secret, mean: (size + 1) / 2, worst: size, growth }
}

async function halving(size: number, secret: number, tools: Tools): Promise<Racer> {
  const turns = search(highLow(size), secret, middleOf)
  const { mean, par } = await tools.coach('perfectPlay', highLow(size))
  // The worst case steps up at each power of two.
  const growth = numbersIn([[1, par]]).flatMap((worst): Racer['growth'] => [
    [2 ** (worst - 1), worst],
    [Math.min(size, 2 ** worst - 1), worst],
  ])
  return { hops: hopsOf(size, turns), guesses: turns.length, mean: mean ?? par, worst: par, growth }
}

function hopsOf(size: number, turns: Turn[]): Racer['hops'] {
  return turnViews(highLow(size), turns).map(({ guess, left }) => ({ guess, left: left ?? [] }))
}
