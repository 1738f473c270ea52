import { YOU_CHOOSE_BOUND } from '../../shared/settings'
import type { Hint } from '../../shared/views/coach'
import type { YouChooseView } from '../../shared/views/you-choose'
import type { Reply } from '../../shared/vocabulary'
import { BAND_DISTANCES } from '../engine/rules/hot-cold'
import { clashingTurns, stageOf, type YouChooseGame } from '../engine/you-choose'
import { positionAfter } from '../engine/position'
import { repliesOf } from '../engine/rules'
import type { Context } from './context'
import { turnViews } from './game-view'

export function startHunt(context: Context): void {
  const settings = context.settings.current
  const rules = settings.youChooseRules
  save(context, {
    player: context.roster.current.id,
    rules,
    bound: settings[YOU_CHOOSE_BOUND[rules]],
    turns: [],
  })
}

export async function replyToGuess(context: Context, reply: Reply): Promise<void> {
  const hunt = currentHunt(context)
  if (!hunt || stageOf(hunt) !== 'asking' || !repliesOf(hunt.rules).includes(reply)) return
  const { guess } = await questionIn(context, hunt)
  if (currentHunt(context) === hunt) save(context, { ...hunt, turns: [...hunt.turns, { guess, reply }] })
}

export function undoReply(context: Context): void {
  const hunt = currentHunt(context)
  if (hunt) save(context, { ...hunt, turns: hunt.turns.slice(0, -1) })
}

export async function huntView(context: Context): Promise<YouChooseView | null> {
  const hunt = currentHunt(context)
  if (!hunt) return null
  const { rules, bound, turns } = hunt
  const { par } = await context.coach('perfectPlay', positionAfter(rules, bound))
  return {
    rules,
    bound,
    par,
    turns: turnViews(rules, bound, turns),
    possible: positionAfter(rules, bound, turns).possible,
    replies: repliesOf(rules),
    bands: BAND_DISTANCES,
    stage: await stageView(context, hunt),
  }
}

async function stageView(context: Context, hunt: YouChooseGame): Promise<YouChooseView['stage']> {
  const stage = stageOf(hunt)
  const last = hunt.turns.at(-1)
  if (stage === 'clash') return { kind: 'clash', turns: clashingTurns(hunt) }
  if (stage === 'found' && last) return { kind: 'found', number: last.guess }
  return { kind: 'asking', question: await questionIn(context, hunt) }
}

function questionIn(context: Context, { rules, bound, turns }: YouChooseGame): Promise<Hint> {
  return context.coach('hint', positionAfter(rules, bound, turns), 'worst-case')
}

function currentHunt(context: Context): YouChooseGame | undefined {
  const { id } = context.roster.current
  return context.hunts.value.find(({ player }) => player === id)
}

function save(context: Context, hunt: YouChooseGame): void {
  context.hunts.save([...context.hunts.value.filter(({ player }) => player !== hunt.player), hunt])
}
