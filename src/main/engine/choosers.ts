/** Who gives the replies. */
import { MAX_LIAR_BOUND } from '../../shared/limits'
import { MODE_FACTS } from '../../shared/modes'
import { contains, sizeOf } from '../../shared/spans'
import type { ChooserId, Measure, Mode, Reply, Span, Turn } from '../../shared/vocabulary'
import { drawItem, drawNumber, type Chance } from './chance'
import type { Position } from './position'
import { falseReplies, replyTo } from './rules'

/** What a chooser decides at the deal, and keeps from the player. */
export interface Hidden {
  /** Null for as long as the chooser has not had to settle on a number. */
  secret: number | null
  /** The index of the turn whose reply is to be false. */
  lieAt: number | null
}

/** The game so far, as a chooser sees it. */
interface Situation {
  position: Position
  turns: readonly Turn[]
}

export interface ChooserTools {
  chance: Chance
  coach: (question: 'hardestReplies', position: Position, guess: number) => Promise<Reply[]>
}

interface Chooser {
  /** What the coach keeps small against it. */
  measure: Measure
  fixesNumber: boolean
  mayLie: boolean
  maxBound: number
  hide: (situation: Situation, chance: Chance) => Hidden
  reply: (situation: Situation & Hidden, guess: number, tools: ChooserTools) => Reply | Promise<Reply>
}

const fair: Chooser = {
  measure: 'average',
  fixesNumber: true,
  mayLie: false,
  maxBound: Infinity,
  hide: ({ position }, chance) => ({ secret: drawNumber(position.possible, chance), lieAt: null }),
  reply: trueReply,
}

/** Never settles on a number, and gives whichever true reply leaves the most work. */
const devious: Chooser = {
  measure: 'worst-case',
  fixesNumber: false,
  mayLie: false,
  maxBound: Infinity,
  hide: () => ({ secret: null, lieAt: null }),
  reply: async ({ position }, guess, { coach, chance }) =>
    drawItem(await coach('hardestReplies', position, guess), chance),
}

const OPPOSITE: Partial<Record<Reply, Reply>> = { low: 'high', high: 'low' }

/** Fixes a number, and may give one false “low” or “high”. */
const liar: Chooser = {
  measure: 'worst-case',
  fixesNumber: true,
  mayLie: true,
  maxBound: MAX_LIAR_BOUND,

  hide(situation, chance) {
    const { position, turns } = situation
    const secret = drawNumber(position.possible, chance)
    // In a game that begins with turns, this number may mean that the lie has been told.
    const [told] = falseReplies(position.rules, turns, secret)
    return { secret, lieAt: told?.index ?? planLie(situation, chance) }
  },

  reply(situation, guess) {
    const truth = trueReply(situation, guess)
    return situation.turns.length === situation.lieAt ? (OPPOSITE[truth] ?? truth) : truth
  },
}

const BY_ID: Record<ChooserId, Chooser> = { fair, devious, liar }

export function chooserOf({ chooser }: { chooser: ChooserId }): Chooser {
  return BY_ID[chooser]
}

export function boundsOf(setup: { mode: Mode; chooser: ChooserId }): Span {
  const [least, greatest] = MODE_FACTS[setup.mode].bounds
  return [least, Math.min(greatest, chooserOf(setup).maxBound)]
}

/** Whether a mode can have this bound and this chooser. */
export function isPlayable(setup: { mode: Mode; bound: number; chooser: ChooserId }): boolean {
  return setup.chooser in MODE_FACTS[setup.mode].sections && contains([boundsOf(setup)], setup.bound)
}

function trueReply({ position, secret }: Situation & Hidden, guess: number): Reply {
  if (secret === null) throw new Error('The chooser has not fixed a number')
  return replyTo(position.rules, guess, secret)
}

/** Nine games in ten plan a lie, early enough that most last until it. So about four in five have one. */
function planLie({ position, turns }: Situation, chance: Chance): number | null {
  const likelyMisses = Math.max(1, Math.floor(Math.log2(sizeOf(position.possible))) - 1)
  return chance(10) === 0 ? null : turns.length + chance(likelyMisses)
}
