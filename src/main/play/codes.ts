import type { Argument, Result } from '../../shared/contract'
import { MODE_FACTS } from '../../shared/modes'
import type { CodeProblem, CodePrompt } from '../../shared/views/codes'
import type { Mode } from '../../shared/vocabulary'
import { findCode, makeCode, type CodedGame, type CodedSet } from '../engine/codes'
import { attemptKeyOf } from '../engine/counting'
import { deal, isWorthKeeping, outcomeOf, type DealTools, type Game } from '../engine/game'
import { parseTypedNumber } from '../engine/typed-number'
import type { Players } from '../players'
import type { GameStore } from '../storage/game-store'
import type { Conversation } from './conversation'
import { placeOfMode, type Slots } from './slots'

interface Tools extends DealTools {
  show: (mode: Mode) => void
  openSet: (set: CodedSet) => void | Promise<void>
}

/** Entering a code, and the question that it may raise. */
export class Codes {
  #waiting: { prompt: CodePrompt; game?: CodedGame } | null = null

  constructor(
    private readonly slots: Slots,
    private readonly games: GameStore,
    private readonly players: Players,
    private readonly conversation: Conversation,
    private readonly tools: Tools,
  ) {}

  get prompt(): CodePrompt | null {
    return this.#waiting?.prompt ?? null
  }

  async enter(text: string): Promise<CodeProblem | null> {
    const found = findCode(text)
    if ('problem' in found) return found.problem

    this.#waiting = null
    if ('set' in found) await this.tools.openSet(found.set)
    else if (!isWorthKeeping(this.#gameIn(found.game.mode))) this.#start(found.game)
    else this.#waiting = { prompt: { kind: 'replace', mode: found.game.mode }, game: found.game }
    return null
  }

  /** A code from the command line has no field to show its problem beside. */
  async receive(text: string): Promise<void> {
    const problem = await this.enter(text)
    if (problem) this.#waiting = { prompt: { kind: 'refused', text, problem } }
  }

  answer(replace: boolean): void {
    const coded = this.#waiting?.game
    this.#waiting = null
    if (replace && coded) this.#start(coded)
  }

  #start({ mode, bound, chooser, secret, lieAt, help }: CodedGame): void {
    const { id: player, name, label } = this.players.current
    const source = { kind: 'code', help, seen: false } as const
    const dealt = deal({ player, mode, bound, chooser, source, hidden: { secret, lieAt } }, this.tools)
    const game = { ...dealt, source: { ...source, seen: this.#hasMet(dealt) } }

    if (!MODE_FACTS[mode].isConversation) this.slots.begin(game)
    else this.conversation.greet(this.#gameIn(mode)?.greeted ?? name ?? label, game)
    this.tools.show(mode)
  }

  /** Whether the player has tried this code before, or has the game that it came from on screen. */
  #hasMet(game: Game): boolean {
    const key = attemptKeyOf(game)
    const last = this.#gameIn(game.mode)
    const met: Pick<Game, 'mode' | 'bound' | 'chooser' | 'source' | 'secret'>[] = [
      ...this.games.summary(game.player).attempts,
    ]
    // An unfinished game that happens to have the same number must not give that away.
    if (last && outcomeOf(last) !== null) met.push({ ...last, source: game.source })
    else if (last?.turns.length) met.push(last)
    return met.some((each) => attemptKeyOf(each) === key)
  }

  #gameIn(mode: Mode): Game | null {
    return this.slots.peek(placeOfMode(this.players.current.id, mode)).game
  }
}

export function codeForChosenNumber({ mode, help, ...typed }: Argument<'makeCode'>): Result<'makeCode'> {
  const bound = parseTypedNumber(typed.bound, MODE_FACTS[mode].bounds)
  if (bound.kind !== 'number') return { problem: 'bound' }
  const secret = parseTypedNumber(typed.number, [1, bound.value])
  if (secret.kind !== 'number') return { problem: 'number', bound: bound.value }
  return {
    code: makeCode({ mode, bound: bound.value, chooser: 'fair', secret: secret.value, lieAt: null, help }),
  }
}
