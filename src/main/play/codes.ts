import type { Argument, Result } from '../../shared/contract'
import { MODE_FACTS } from '../../shared/modes'
import type { CodeProblem, CodePrompt } from '../../shared/views/codes'
import { findCode, makeCode, makePuzzleCode, makeSetCode, type CodedGame } from '../engine/codes'
import { attemptKeyOf } from '../engine/counting'
import { deal, isWorthKeeping, type Game } from '../engine/game'
import { typedNumberIn } from '../../shared/typed-number'
import type { FeatureContext } from '../feature'
import { hasSeenNumber } from '../storage/seen-numbers'
import type { Conversation } from './conversation'
import type { Slots } from './slots'
import type { NewGameUndo } from './undo'

/** Plays a code. It asks first if that would replace a game in progress. */
export class Codes {
  #pending: { prompt: CodePrompt; game?: CodedGame } | null = null

  constructor(
    private readonly slots: Slots,
    private readonly conversation: Conversation,
    private readonly undo: NewGameUndo,
    private readonly context: FeatureContext,
  ) {}

  get prompt(): CodePrompt | null {
    return this.#pending?.prompt ?? null
  }

  enter(text: string): CodeProblem | null {
    const found = findCode(text)
    if ('problem' in found) return found.problem

    this.#pending = null
    const { router } = this.context
    if ('set' in found) router.show({ screen: 'class', page: { kind: 'join', code: makeSetCode(found.set) } })
    else if ('puzzle' in found)
      router.show({ screen: 'puzzles', page: { kind: 'puzzle', id: makePuzzleCode(found.puzzle) } })
    else if (!isWorthKeeping(this.slots.gameIn(found.game.mode))) this.#start(found.game)
    else this.#pending = { prompt: { kind: 'replace', mode: found.game.mode }, game: found.game }
    return null
  }

  /** Enters a code from the command line, and shows any problem in a dialog. */
  receive(text: string): void {
    const problem = this.enter(text)
    if (problem) this.#pending = { prompt: { kind: 'refused', text, problem } }
  }

  answer(replace: boolean): void {
    const coded = this.#pending?.game
    this.#pending = null
    if (replace && coded) this.#start(coded)
  }

  #start({ mode, bound, chooser, secret, lieAt, help }: CodedGame): void {
    this.undo.expire()
    const { id: player, name, label } = this.context.players.current
    const source = { kind: 'code', help, seen: false } as const
    const dealt = deal({ player, mode, bound, chooser, source, hidden: { secret, lieAt } }, this.context)
    const game = { ...dealt, source: { ...source, seen: this.#isSeen(dealt) } }

    if (!MODE_FACTS[mode].isConversation) this.slots.begin(game)
    else this.conversation.greet(this.slots.gameIn(mode)?.greeted ?? name ?? label, game)
    this.context.router.show(mode)
  }

  /** Whether the player has met this game before. An unfinished one counts only if it has this code, or its number would leak. */
  #isSeen(game: Game): boolean {
    const shown = this.slots.gameIn(game.mode)
    const isShown = shown?.turns.length && attemptKeyOf(shown) === attemptKeyOf(game)
    return Boolean(isShown) || hasSeenNumber(this.context.profile, game)
  }
}

export function codeForChosenNumber({ mode, help, ...typed }: Argument<'makeCode'>): Result<'makeCode'> {
  const bound = typedNumberIn(typed.bound, MODE_FACTS[mode].bounds)
  if (bound === null) return { problem: 'bound' }
  const secret = typedNumberIn(typed.number, [1, bound])
  if (secret === null) return { problem: 'number', bound }
  return { code: makeCode({ mode, bound, chooser: 'fair', secret, lieAt: null, help }) }
}
