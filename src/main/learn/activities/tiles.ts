import type { Card, CardsBoard } from '../../../shared/views/learn-boards'
import { say, type Feedback, type Phrase } from '../../../shared/views/learn'
import { contains, numbersIn } from '../../../shared/spans'
import type { Turn } from '../../../shared/vocabulary'
import { isInProgress, playGuess, positionOf, type Game } from '../../engine/game'
import type { Scene, Step, Tools } from '../scene'
import { dealLessonGame, highLow, middleOf, type LessonGame } from './games'
import { startAgain } from './question'

const MARKS = ['low', 'high', 'correct'] as const

/** Numbered tiles after some turns. Only the `believed` turns rule tiles out. */
export function tilesAfter(bound: number, turns: readonly Turn[], believed = turns): CardsBoard {
  const { possible } = highLow(bound, believed)
  const tileOf = (value: number): Card => {
    const reply = turns.findLast(({ guess }) => guess === value)?.reply
    return { value, ruledOut: !contains(possible, value), mark: MARKS.find((mark) => mark === reply) ?? null }
  }
  return { kind: 'cards', cards: numbersIn([[1, bound]]).map(tileOf) }
}

/** A game on tiles, to be won without picking one that is ruled out. */
export function winOnTiles(bound: number, prompt: Phrase): Step {
  return (tools) => {
    const begin = (): Scene => during(dealLessonGame({ mode: 'hilo', bound, chooser: 'fair' }, tools), true)

    function during(game: Game, isClean: boolean, feedback?: Feedback): Scene {
      const board = tilesAfter(bound, game.turns)
      const onPick: Scene['onPick'] = (place) =>
        board.cards[place]?.mark === null ? turnOver(game, place + 1, isClean) : null
      return { prompt, board, feedback, choices: isClean ? undefined : startAgain(begin), onPick }
    }

    async function turnOver(before: Game, guess: number, isClean: boolean): Promise<Scene> {
      const game = await playGuess(before, guess, tools)
      const turn = game.turns.at(-1)
      if (!contains(positionOf(before).possible, guess))
        return during(game, false, { tone: 'wrong', turn, says: [say('learn.tiles.fallen', { guess })] })
      if (turn?.reply !== 'correct') {
        const says = [say(turn?.reply === 'low' ? 'learn.tiles.low' : 'learn.tiles.high', { guess })]
        return during(game, isClean, { tone: 'plain', turn, says })
      }

      tools.lessonWins.push(game)
      const won = { prompt, board: tilesAfter(bound, game.turns), choices: startAgain(begin) }
      if (!isClean) return { ...won, feedback: { tone: 'plain', turn, says: [say('learn.tiles.unclean')] } }
      const says = [say('learn.tiles.won', { count: game.turns.length })]
      return { ...won, feedback: { tone: 'right', turn, says }, result: 'done' }
    }

    return begin()
  }
}

/** What to say of a tile that has not been turned yet, and of one that has been turned once. */
const ADVICE = ['middle', 'repeat'] as const

interface Demonstration {
  game: LessonGame
  prompt: Phrase
  /** How often a reply must be heard before it is believed. */
  repeats: number
  /** For when the number is found, or no tile is left. */
  ending: (game: Game) => Phrase
}

/** The learner turns the tiles that halving points at, wherever that leads. */
export function followHalving({ game: setup, prompt, repeats, ending }: Demonstration): Step {
  function sceneOf(game: Game, tools: Tools): Scene {
    const { bound, turns } = game
    const turn = turns.at(-1)
    const believed = turns.filter((each) => each.reply === 'correct' || timesHeard(each, turns) >= repeats)
    const board = tilesAfter(bound, turns, believed)
    const { possible } = highLow(bound, believed)

    if (possible.length === 0 || !isInProgress(game)) {
      const feedback: Feedback = { tone: 'plain', turn, says: [ending(game)] }
      const cards = board.cards.map((card) => revealed(card, game))
      return { prompt, board: { ...board, cards }, feedback, result: 'done' }
    }

    const guess = middleOf(possible)
    const advice = ADVICE[turns.filter((each) => each.guess === guess).length] ?? 'differ'
    const onTurn = async (): Promise<Scene> => sceneOf(await playGuess(game, guess, tools), tools)
    return {
      prompt,
      board: { ...board, pointer: guess - 1 },
      feedback: { tone: 'plain', turn, says: [say(`learn.tiles.${advice}`, { guess })] },
      onPick: (place) => (place === guess - 1 ? onTurn() : null),
    }
  }
  return (tools) => sceneOf(dealLessonGame(setup, tools), tools)
}

function revealed(card: Card, { secret, lieAt, turns }: Game): Card {
  if (card.value === secret) return { ...card, ruledOut: false, mark: card.mark ?? 'overlooked' }
  return lieAt !== null && card.value === turns[lieAt]?.guess ? { ...card, mark: 'lie' } : card
}

function timesHeard(turn: Turn, turns: readonly Turn[]): number {
  return turns.filter(({ guess, reply }) => guess === turn.guess && reply === turn.reply).length
}
