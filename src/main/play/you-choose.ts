import type { YOU_CHOOSE_CALLS } from '../../shared/play-calls'
import { YOU_CHOOSE_BOUND } from '../../shared/settings'
import type { Hint } from '../../shared/views/coach'
import type { YouChooseStage, YouChooseView } from '../../shared/views/you-choose'
import type { AskCoach } from '../coach/questions'
import { turnViews } from '../engine/game-view'
import { falseReplies, repliesOf } from '../engine/rules'
import { typedNumberIn } from '../../shared/typed-number'
import { BAND_DISTANCES } from '../../shared/vocabulary'
import {
  allowsLie,
  clashingTurns,
  positionIn,
  slipIn,
  stageOf,
  type YouChooseGame,
} from '../engine/you-choose'
import type { Feature, FeatureContext } from '../feature'
import type { Collection } from '../storage/collection'
import { YOU_CHOOSE_GAMES, type StoredYouChoose } from '../storage/you-choose'

export function createYouChoose(context: FeatureContext): Feature<typeof YOU_CHOOSE_CALLS, 'you-choose'> {
  const { profile, players, coach, now } = context
  const games = (): Collection<StoredYouChoose> => profile.collection(YOU_CHOOSE_GAMES)
  const current = (): StoredYouChoose | undefined => games().get(players.current.id)

  /** Saves the game. `kept` lasts only until the next save. */
  function put(
    { rules, bound, mayLie, turns }: YouChooseGame,
    kept: Pick<StoredYouChoose, 'replaced' | 'corrected'> = {},
  ): void {
    games().put({ player: players.current.id, rules, bound, mayLie, turns, ...kept, at: now() })
  }

  function newGame(): void {
    const game = current()
    const isWorthKeeping = game && game.turns.length > 0 && stageOf(game) !== 'found'
    // If New Game is pressed twice, Undo still brings back the first game.
    const replaced = isWorthKeeping ? game : game?.replaced
    if (!replaced) return put(nextGame())
    const { rules, bound, mayLie, turns } = replaced
    put(nextGame(), { replaced: { rules, bound, mayLie, turns } })
  }

  function nextGame(): YouChooseGame {
    const { preferences } = players
    const rules = preferences.youChooseRules
    const bound = preferences[YOU_CHOOSE_BOUND[rules]]
    const mayLie = preferences.youChooseMayLie && allowsLie(rules, bound)
    return { rules, bound, mayLie, turns: [] }
  }

  return {
    collections: () => [games()],
    newGame: () => newGame,

    async view() {
      const game = current()
      const { rules, bound } = nextGame()
      return {
        kind: 'you-choose',
        offersLie: allowsLie(rules, bound),
        game: game ? await viewOf(game, coach) : null,
      }
    },

    handlers: {
      async replyToGuess(reply) {
        const game = current()
        if (!game || stageOf(game) !== 'asking' || !repliesOf(game.rules).includes(reply)) return
        const { guess } = await questionIn(game, coach)
        if (current() === game) put({ ...game, turns: [...game.turns, { guess, reply }] })
      },
      undoReply() {
        const game = current()
        if (game) put(game.replaced ?? { ...game, turns: game.turns.slice(0, -1) })
      },
      findFalseReply(text) {
        const game = current()
        if (!game) return null
        const number = typedNumberIn(text, [1, game.bound])
        return number === null ? null : slipIn(game, number)
      },
      correctReply({ index, reply }) {
        const game = current()
        const turn = game?.turns[index]
        if (!game || !turn || !repliesOf(game.rules).includes(reply)) return
        // The later questions followed from the slip. Without them the search is back within par.
        put({ ...game, turns: [...game.turns.slice(0, index), { ...turn, reply }] }, { corrected: turn })
      },
    },
  }
}

async function viewOf(game: StoredYouChoose, coach: AskCoach): Promise<YouChooseView> {
  const { rules, bound, mayLie, turns } = game
  const start = positionIn({ ...game, turns: [] })
  const { possible, fitAll = null } = positionIn(game)
  return {
    rules,
    bound,
    mayLie,
    possible,
    fitAll,
    turns: turnViews(start, turns),
    replies: repliesOf(rules),
    bands: BAND_DISTANCES,
    stage: await stageView(game, coach),
    canBringBack: game.replaced !== undefined,
    corrected: game.corrected ?? null,
    par: (await coach('perfectPlay', start)).par,
  }
}

async function stageView(game: YouChooseGame, coach: AskCoach): Promise<YouChooseStage> {
  const stage = stageOf(game)
  const number = game.turns.at(-1)?.guess
  if (stage === 'clash') return { kind: 'clash', turns: clashingTurns(game) }
  if (stage === 'found' && number !== undefined) {
    return { kind: 'found', number, lie: falseReplies(game.rules, game.turns, number)[0] ?? null }
  }
  return { kind: 'asking', question: await questionIn(game, coach) }
}

function questionIn(game: YouChooseGame, coach: AskCoach): Promise<Hint> {
  return coach('hint', positionIn(game), 'worst-case')
}
