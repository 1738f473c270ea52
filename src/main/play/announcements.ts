/** What a game says at each step. */
import { MODE_FACTS } from '../../shared/modes'
import type { Announcement } from '../../shared/views/play'
import { chooserOf } from '../engine/choosers'
import { countingOf } from '../engine/counting'
import { outcomeOf, positionOf, type Game } from '../engine/game'
import { allowanceOf, falseReplies } from '../engine/rules'
import { policyOf } from '../engine/sources'
import type { GameStore } from '../storage/game-store'

export function startOf(game: Game): Announcement[] {
  const start: Announcement = { kind: 'start', bound: game.bound, allowance: allowanceOf(game) }
  return chooserOf(game).mayLie ? [start, { kind: 'may-lie' }] : [start]
}

/** The answer to each turn. */
export function repliesIn(game: Game): Announcement[][] {
  const { mayLie } = chooserOf(game)
  const caughtAt = mayLie && policyOf(game).showsPossible ? turnThatCaughtLie(game) : -1
  const tried = new Set<number>()
  return game.turns.map((turn, index) => {
    // Against the Liar, asking again is a fair tactic.
    const reply: Announcement = { kind: 'reply', ...turn, repeated: !mayLie && tried.has(turn.guess) }
    tried.add(turn.guess)
    return index === caughtAt && turn.reply !== 'correct' ? [reply, { kind: 'lie-caught' }] : [reply]
  })
}

/** Nothing while the game goes on. */
export function endingOf(game: Game, games: Pick<GameStore, 'summary'>): Announcement[] {
  const outcome = outcomeOf(game)
  if (outcome === null || game.secret === null) return []

  const { rules, isConversation, showsBatting } = MODE_FACTS[game.mode]
  const { newGame, isStored, givenTurns } = policyOf(game)
  const ending: Announcement[] = [
    {
      kind: 'ending',
      outcome,
      guesses: game.turns.length - givenTurns,
      secret: game.secret,
      canPlayAgain: newGame !== null,
    },
  ]
  if (chooserOf(game).mayLie) {
    ending.push({ kind: 'lie-revealed', turn: falseReplies(rules, game.turns, game.secret)[0] ?? null })
  }
  if (isConversation && newGame === 'fresh') ending.push({ kind: 'another' })
  // Scripts rely on this line after any game on the mode's own screen, even one from a code, which adds nothing to it.
  if (showsBatting && isStored && game.source.kind !== 'set') {
    const { played = 0, won = 0 } = games.summary(game.player).tallies[countingOf(game).section] ?? {}
    ending.push({ kind: 'batting', played, won })
  }
  return ending
}

/** The answers that a stored game got, so that it comes back as it was. */
export function answersSoFar(game: Game, games: Pick<GameStore, 'summary'>): Announcement[][] {
  const opening: Announcement[][] =
    game.greeted === undefined
      ? [startOf(game)]
      : [[{ kind: 'ask-name' }], [{ kind: 'greeting', name: game.greeted }, ...startOf(game)]]
  const answers = [...opening, ...repliesIn(game)]
  if (game.gaveUp) answers.push([])
  answers.at(-1)?.push(...endingOf(game, games))
  return answers
}

function turnThatCaughtLie(game: Game): number {
  if (positionOf(game).fitAll?.length !== 0) return -1
  return game.turns.findIndex(
    (_, index) => positionOf({ ...game, turns: game.turns.slice(0, index + 1) }).fitAll?.length === 0,
  )
}
