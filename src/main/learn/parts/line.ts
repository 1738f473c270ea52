import type { LineBoard, Split } from '../../../shared/views/learn-boards'
import { say, type Feedback, type Phrase } from '../../../shared/views/learn'
import { contains, numbersIn, sizeOf } from '../../../shared/spans'
import type { Turn } from '../../../shared/vocabulary'
import { hintFor } from '../../coach/game-questions'
import { isInProgress, playGuess, positionOf, type Game } from '../../engine/game'
import { gameView } from '../../engine/game-view'
import type { Position } from '../../engine/position'
import type { NextScene, Scene, Step, Tools } from '../scene'
import { dealLessonGame, parOf, type LessonGame } from './games'
import { startAgain } from './question'
import { scaleOf, splitOf } from './splits'

/** How far along the line a guess waits: easy to grab, and no answer. */
const START = 0.15

export function lineBoard(position: Position, turns: readonly Turn[] = []): LineBoard {
  const { bound, possible, fitAll } = position
  const scale = scaleOf(position)
  const [from, to] = scale.range
  const start = from + Math.floor((to - from) * START)
  return { kind: 'line', ...scale, bound, possible, fitAll, turns, par: null, start, previews: [] }
}

async function previewsOf(position: Position, tools: Tools): Promise<Split[]> {
  return Promise.all(numbersIn([scaleOf(position).range]).map((guess) => splitOf(position, guess, tools)))
}

export function pickOnLine(bound: number, onGuess: (guess: number) => NextScene): Scene['onPick'] {
  return (guess) => (contains([[1, bound]], guess) ? onGuess(guess) : null)
}

interface Hunt {
  position: Position
  prompt: Phrase
  start?: number
  judge: (split: Split) => { isRight: boolean; why: Phrase }
}

/** The learner tries first guesses, with their leftovers in view, until one is good enough. */
export async function findGuess({ position, prompt, start, judge }: Hunt, tools: Tools): Promise<Scene> {
  const line = { ...lineBoard(position), previews: await previewsOf(position, tools) }
  const onPick = pickOnLine(position.bound, async (guess) => {
    const { isRight, why } = judge(await splitOf(position, guess, tools))
    const feedback: Feedback = { tone: isRight ? 'right' : 'wrong', says: [why] }
    return {
      prompt,
      board: { ...line, start: guess },
      feedback,
      onPick,
      result: isRight ? 'done' : undefined,
    }
  })
  return { prompt, board: { ...line, start: start ?? line.start }, onPick }
}

/** A game on the line, to be won within par. The coach speaks up at the guess that lets par slip. */
export function winInPar(setup: LessonGame, prompt: (par: number) => Phrase): Step {
  return async (tools) => {
    const begin = (): NextScene => sceneOf(dealLessonGame(setup, tools))
    const par = await parOf(positionOf({ ...setup, turns: [] }), tools)
    const sureIn = async (game: Game): Promise<number> =>
      game.turns.length + (await parOf(positionOf(game), tools))

    async function sceneOf(game: Game, feedback?: Feedback): Promise<Scene> {
      const position = positionOf(game)
      return {
        prompt: prompt(par),
        board: { ...lineBoard(position, game.turns), par, previews: await previewsOf(position, tools) },
        feedback,
        choices: (await sureIn(game)) > par ? startAgain(begin) : undefined,
        onPick: pickOnLine(game.bound, async (guess) => {
          const after = await playGuess(game, guess, tools)
          return isInProgress(after) ? sceneOf(after, await comment(game, after)) : ended(after)
        }),
      }
    }

    async function comment(before: Game, after: Game): Promise<Feedback> {
      const turn = after.turns.at(-1)
      const { possible, fitAll } = positionOf(after)
      const says = [say('learn.line.left', { count: sizeOf(possible) })]
      if (fitAll?.length === 0 && positionOf(before).fitAll?.length) says.unshift(say('learn.line.caught'))
      const total = await sureIn(after)
      if (total <= par) return { tone: 'plain', turn, says: [...says, say('learn.line.onCourse', { par })] }
      if (total <= (await sureIn(before))) return { tone: 'plain', turn, says }
      const better = (await hintFor(tools.coach, before)).guess
      return { tone: 'wrong', turn, says: [...says, say('learn.line.slipped', { total, better })] }
    }

    function ended(game: Game): Scene {
      const { turns, outcome, falseTurn } = gameView(game)
      const count = turns.length
      const isDone = outcome === 'won' && count <= par
      const says = [isDone ? say('learn.line.won', { count }) : say('learn.line.overPar', { par })]
      const lie = falseTurn === null ? undefined : turns[falseTurn]
      if (lie) says.push(say('learn.line.lie', { guess: lie.guess }))
      else if (positionOf(game).fitAll) says.push(say('learn.line.noLie'))
      if (outcome === 'won') tools.noteWin(game)
      return {
        prompt: prompt(par),
        board: { ...lineBoard(positionOf(game), game.turns), range: [1, game.bound], par },
        feedback: { tone: isDone ? 'right' : 'plain', turn: game.turns.at(-1), says },
        choices: startAgain(begin),
        result: isDone ? 'done' : undefined,
      }
    }

    return begin()
  }
}
