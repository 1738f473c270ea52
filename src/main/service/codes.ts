import type { Argument, Result } from '../../shared/contract'
import { BOUND_LIMITS } from '../../shared/limits'
import type { CodeProblem } from '../../shared/views/app'
import { isWorthKeeping } from '../engine/game'
import { findCode, makeCode, type CodedGame } from '../engine/codes'
import { parseTypedNumber } from '../engine/typed-number'
import type { Context } from './context'
import { greet } from './conversation'
import { deal } from './deal'
import { show } from './navigation'
import { begin } from './play'
import { classicTable } from './tables'

export function enterCode(context: Context, text: string): CodeProblem | null {
  const found = findCode(text)
  if ('problem' in found) return found.problem
  if ('set' in found || found.game.chooser !== 'fair') return 'newer'
  const coded = found.game

  const isWorthAsking = isWorthKeeping(classicTable(context, coded.mode).game)
  context.code = isWorthAsking ? { prompt: { kind: 'replace', mode: coded.mode }, game: coded } : null
  if (!isWorthAsking) startCodedGame(context, coded)
  return null
}

/** A code from the command line has no field to show its problem beside. */
export function receiveCode(context: Context, text: string): void {
  const problem = enterCode(context, text)
  if (problem) context.code = { prompt: { kind: 'refused', text, problem } }
}

export function answerCodePrompt(context: Context, replace: boolean): void {
  const coded = context.code?.game
  context.code = null
  if (replace && coded) startCodedGame(context, coded)
}

export function codeForChosenNumber(choice: Argument<'makeCode'>): Result<'makeCode'> {
  const bound = parseTypedNumber(choice.bound, BOUND_LIMITS[choice.mode])
  if (bound.kind !== 'number') return { problem: 'bound' }
  const secret = parseTypedNumber(choice.number, [1, bound.value])
  if (secret.kind !== 'number') return { problem: 'number', bound: bound.value }
  return {
    code: makeCode({
      chooser: 'fair',
      lieAt: null,
      mode: choice.mode,
      bound: bound.value,
      secret: secret.value,
      help: choice.help,
    }),
  }
}

function startCodedGame(context: Context, { mode, bound, secret, help }: CodedGame): void {
  const table = classicTable(context, mode)
  const game = deal(context, { mode, bound, secret, origin: { kind: 'code', help } })
  const { name, label } = context.roster.current
  if (mode === 'higher-lower') greet(context, table, table.game?.greeted ?? name ?? label, game)
  else table.say(...begin(context, table, game))
  show(context, mode)
}
