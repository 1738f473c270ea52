import { YOU_CHOOSE_BOUND } from '../../shared/settings'
import type { Hint } from '../../shared/views/coach'
import type { HuntView } from '../../shared/views/hunt'
import type { Reply } from '../../shared/vocabulary'
import { BAND_DISTANCES } from '../engine/hot-cold'
import { clashingTurns, stageOf, type Hunt } from '../engine/hunt'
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

export async function answerHunt(context: Context, reply: Reply): Promise<void> {
  const hunt = currentHunt(context)
  if (!hunt || stageOf(hunt) !== 'asking' || !repliesOf(hunt.rules).includes(reply)) return
  const { guess } = await questionIn(context, hunt)
  if (currentHunt(context) === hunt) save(context, { ...hunt, turns: [...hunt.turns, { guess, reply }] })
}

export function undoHunt(context: Context): void {
  const hunt = currentHunt(context)
  if (hunt) save(context, { ...hunt, turns: hunt.turns.slice(0, -1) })
}

export async function huntView(context: Context): Promise<HuntView | null> {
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

async function stageView(context: Context, hunt: Hunt): Promise<HuntView['stage']> {
  const stage = stageOf(hunt)
  const last = hunt.turns.at(-1)
  if (stage === 'clash') return { kind: 'clash', turns: clashingTurns(hunt) }
  if (stage === 'found' && last) return { kind: 'found', number: last.guess }
  return { kind: 'asking', question: await questionIn(context, hunt) }
}

function questionIn(context: Context, { rules, bound, turns }: Hunt): Promise<Hint> {
  return context.coach('hint', positionAfter(rules, bound, turns), 'worst-case')
}

function currentHunt(context: Context): Hunt | undefined {
  const { id } = context.roster.current
  return context.hunts.value.find(({ player }) => player === id)
}

function save(context: Context, hunt: Hunt): void {
  context.hunts.save([...context.hunts.value.filter(({ player }) => player !== hunt.player), hunt])
}
