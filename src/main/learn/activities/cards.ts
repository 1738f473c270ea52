import type { Card, CardsBoard } from '../../../shared/views/learn-boards'
import { say, type Feedback } from '../../../shared/views/learn'
import { drawItem, type Chance } from '../../engine/chance'
import { CORRECT } from '../../../shared/learn-program'
import { run } from '../code/run'
import type { Scene, Tools } from '../scene'
import { dealCards } from './deal'
import { halvingsFor } from './games'

const COUNT = 15

interface Deck {
  values: number[]
  target: number
}

/** Shuffled cards, with a target that halving would miss among them. */
function shuffledDeck(chance: Chance): Deck {
  const values = dealCards(COUNT, chance)
  const isMissed = (value: number): boolean => run(CORRECT, values, value).last.ending === 'missing'
  // A shuffle can come out sorted.
  if (!values.some(isMissed)) values.reverse()
  return { values, target: drawItem(values.filter(isMissed), chance) }
}

/** The board once some cards are turned. With `trustsOrder`, a turned card rules out every card on its wrong side. */
function boardOf({ values, target }: Deck, turned: readonly number[], trustsOrder: boolean): CardsBoard {
  const markOf = (value: number): Card['mark'] =>
    value === target ? 'correct' : value < target ? 'low' : 'high'
  const rulesOut = (seen: number, place: number): boolean => {
    const mark = markOf(values[seen] ?? target)
    if (mark === 'correct') return false
    return seen === place || (trustsOrder && (mark === 'low' ? place < seen : place > seen))
  }
  const cards = values.map((value, place) => ({
    value: turned.includes(place) ? value : null,
    mark: turned.includes(place) && (trustsOrder || value === target) ? markOf(value) : null,
    ruledOut: turned.some((seen) => rulesOut(seen, place)),
  }))
  return { kind: 'cards', cards, target }
}

/** The learner turns cards in any order until the target shows. */
export function findCard(order: 'shuffled' | 'sorted', { chance }: Tools): Scene {
  const isSorted = order === 'sorted'
  const deck = shuffledDeck(chance)
  if (isSorted) deck.values.sort((one, other) => one - other)
  const { values, target } = deck
  const prompt = say(`learn.cards.${order}`, { target })
  const worst = isSorted ? halvingsFor(COUNT) : COUNT

  function sceneOf(turned: number[], feedback?: Feedback): Scene {
    const board = boardOf(deck, turned, isSorted)
    if (feedback?.tone === 'right') return { prompt, board, feedback, result: 'done' }
    const onPick: Scene['onPick'] = (place) => {
      const value = values[place]
      if (value === undefined || turned.includes(place)) return null
      return sceneOf([...turned, place], comment(value, turned.length + 1, board.cards[place]?.ruledOut))
    }
    return { prompt, board, feedback, onPick }
  }

  function comment(value: number, count: number, wasRuledOut = false): Feedback {
    if (value === target)
      return { tone: 'right', says: [say(`learn.cards.${order}.found`, { count, worst })] }
    if (wasRuledOut) return { tone: 'wrong', says: [say('learn.cards.needless', { value })] }
    if (!isSorted) return { tone: 'plain', says: [say('learn.cards.noClue', { value, target })] }
    return { tone: 'plain', says: [say(value < target ? 'learn.cards.low' : 'learn.cards.high', { value })] }
  }

  return sceneOf([])
}

/** The learner turns the cards that halving points at, until it has thrown the target away. */
export function halveShuffled({ chance }: Tools): Scene {
  const deck = shuffledDeck(chance)
  const { values, target } = deck
  const passes = run(CORRECT, values, target).last.trace
  const prompt = say('learn.cards.halve', { target })

  function sceneOf(count: number): Scene {
    const turned = passes.slice(0, count).map(({ mid }) => mid)
    const board = boardOf(deck, turned, true)
    const pointer = passes[count]?.mid
    if (pointer === undefined) {
      const overlooked: Card = { value: target, ruledOut: false, mark: 'overlooked' }
      const cards = board.cards.with(values.indexOf(target), overlooked)
      const says = [say('learn.cards.failed', { target })]
      return { prompt, board: { ...board, cards }, feedback: { tone: 'plain', says }, result: 'done' }
    }
    const value = passes[count - 1]?.card
    const says = value ? [say(value < target ? 'learn.cards.low' : 'learn.cards.high', { value })] : []
    return {
      prompt,
      board: { ...board, pointer },
      feedback: { tone: 'plain', says },
      onPick: (place) => (place === pointer ? sceneOf(count + 1) : null),
    }
  }

  return sceneOf(0)
}
