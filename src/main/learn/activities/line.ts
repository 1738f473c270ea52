import type { LineBoard, Split } from '../../../shared/views/learn-boards'
import { say, type Feedback, type Phrase } from '../../../shared/views/learn'
import { contains, numbersIn, sizeOf } from '../../../shared/spans'
import type { Turn } from '../../../shared/vocabulary'
import { hintFor } from '../../coach/game-questions'
import { drawItem } from '../../engine/chance'
import { chooserOf } from '../../engine/choosers'
import { isInProgress, playGuess, positionOf, type Game } from '../../engine/game'
import { gameView } from '../../engine/game-view'
import type { Position } from '../../engine/position'
import type { NextScene, Scene, Step, Tools } from '../scene'
import { dealLessonGame, middleOf, parOf, type LessonGame } from './games'
import { startAgain } from './question'
import { isOffCentre, leftoversOf, scaleOf, splitsOf, worstOf } from './splits'

/** Where the slider starts, as a share of the line: easy to grab, and never the right answer. */
const START = 0.15

export function lineBoard(position: Position, turns: readonly Turn[] = []): LineBoard {
  const { bound, possible, fitAll } = position
  const scale = scaleOf(position)
  const [from, to] = scale.range
  const start = from + Math.floor((to - from) * START)
  return { kind: 'line', ...scale, bound, possible, fitAll, turns, par: null, start, previews: [] }
}

function previewsOf(position: Position, tools: Tools): Promise<Split[]> {
  return splitsOf(position, numbersIn([scaleOf(position).range]), tools)
}

export function pickOnLine(bound: number, onGuess: (guess: number) => NextScene): Scene['onPick'] {
  return (guess) => (contains([[1, bound]], guess) ? onGuess(guess) : null)
}

interface FirstGuessTask {
  position: Position
  prompt: (par: number) => Phrase
  start?: number
  /** What to say of a guess, given the most numbers and guesses that it can leave. */
  explain: (isSafest: boolean, worst: { guess: number; size: number; needs: number }) => Phrase
}

/** The learner tries first guesses, with their leftovers in view, until one is as safe as any. */
export function findGuess({ position, prompt, start, explain }: FirstGuessTask): Step {
  return async (tools) => {
    const board = { ...lineBoard(position), previews: await previewsOf(position, tools) }
    const scene = { prompt: prompt(await parOf(position, tools)), onPick }

    function onPick(guess: number): Scene | null {
      const split = board.previews.find((each) => each.guess === guess)
      if (!split) return null
      const says = [explain(split.isSafest, { guess, ...worstOf(split.leftovers) })]
      const tried = { ...scene, board: { ...board, start: guess } }
      if (!split.isSafest) return { ...tried, feedback: { tone: 'wrong', says } }
      return { ...tried, feedback: { tone: 'right', says }, result: 'done' }
    }

    return { ...scene, board: { ...board, start: start ?? board.start } }
  }
}

/** A game on the line, to be won in par without luck. The coach names the guess that puts par out of reach. */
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
          const after = await playAgainstWorst(game, guess, tools)
          return isInProgress(after) ? sceneOf(after, await comment(game, after, guess)) : ended(after)
        }),
      }
    }

    async function comment(before: Game, after: Game, guess: number): Promise<Feedback> {
      const turn = after.turns.at(-1)
      const [was, left] = [positionOf(before), positionOf(after)]
      const [size, total] = [sizeOf(left.possible), await sureIn(after)]
      const says = [say('learn.line.left', { count: size })]
      if (left.fitAll?.length === 0 && was.fitAll?.length) says.unshift(say('learn.line.caught'))
      if (isWasted(was, guess)) says.unshift(say('learn.line.ruledOut', { guess }))
      if (total <= par && isOffCentre(was, guess)) {
        const needs = total - after.turns.length
        says.push(say('learn.line.asGood', { guess, middle: middleOf(was.possible), size, needs }))
      }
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
      if (outcome === 'won') tools.lessonWins.push(game)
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

/** Gives the worst reply. A chooser who has fixed a number is dealt another, which fits that reply. */
async function playAgainstWorst(game: Game, guess: number, tools: Tools): Promise<Game> {
  if (!chooserOf(game).fixesNumber) return playGuess(game, guess, tools)
  const { mode, bound, chooser, turns } = game
  const worst = (await leftoversOf(positionOf(game), guess, tools)).filter(({ isWorst }) => isWorst)
  const reply = worst.length > 0 ? drawItem(worst, tools.chance).reply : 'correct'
  return dealLessonGame({ mode, bound, chooser, turns: [...turns, { guess, reply }] }, tools)
}

/** Whether a guess can teach nothing. Only in plain high/low is that true of every ruled-out number. */
function isWasted(position: Position, guess: number): boolean {
  return scaleOf(position).sizeDecides && !contains(position.possible, guess)
}
