/** Which positions a round of practice deals. */
import { sizeOf } from '../../shared/spans'
import type { Turn } from '../../shared/vocabulary'
import { reviewOf } from '../coach/game-questions'
import { drawItem, drawNumber, type Chance } from '../engine/chance'
import { positionOf } from '../engine/game'
import { gameOf, type GameRecord } from '../engine/record'
import { highLow, search } from './parts/games'
import { isGoodEnough } from './parts/drill'
import type { Tools } from './scene'
import { drillKey, type Attempt, type Drill } from './attempts'

export interface Dealt {
  drill: Drill
  from: 'missed' | 'own' | 'made-up'
}

const ROUND = 10
/** Only recent games are looked at: they show how the player guesses now. */
const RECENT_GAMES = 30
const MOST_FROM_A_GAME = 2
/** A drill with more replies than this is hard to read, and one with fewer numbers has no choice in it. */
const [MOST_TURNS, FEWEST_NUMBERS] = [12, 3]
const MADE_UP_BOUNDS = [20, 50, 100, 100, 200]

export function dueAmong(attempts: readonly Attempt[], today: string): Attempt[] {
  return attempts.filter(({ missedOn }) => missedOn !== null && missedOn !== today)
}

/** First what was missed on another day, then the player's costliest guesses, then made-up positions. */
export async function dealRound(
  history: { attempts: readonly Attempt[]; records: readonly GameRecord[]; today: string },
  tools: Tools,
): Promise<Dealt[]> {
  const round: Dealt[] = dueAmong(history.attempts, history.today).map((drill) => ({
    drill,
    from: 'missed',
  }))
  const seen = new Set(history.attempts.map(drillKey))
  const isNew = (drill: Drill): boolean => !seen.has(drillKey(drill))
  function add(drill: Drill, from: Dealt['from']): void {
    seen.add(drillKey(drill))
    round.push({ drill, from })
  }

  for (const drill of await costliest(history.records, isNew, tools)) if (isNew(drill)) add(drill, 'own')
  while (round.length < ROUND) add(makeUp(tools.chance, isNew), 'made-up')
  return round.slice(0, ROUND)
}

async function costliest(
  records: readonly GameRecord[],
  isNew: (drill: Drill) => boolean,
  { coach }: Tools,
): Promise<Drill[]> {
  const flawed = records.filter(({ marks }) => !marks || /[LCW]/.test(marks.grades)).slice(-RECENT_GAMES)
  const byCost = (one: { cost: number }, other: { cost: number }): number => other.cost - one.cost
  const mistakes = await Promise.all(
    flawed.reverse().map(async (record) => {
      const { mode, bound, chooser, turns } = record
      const rows = (await reviewOf(coach, gameOf(record)))?.rows ?? []
      return rows
        .slice(0, MOST_TURNS)
        .map((row, index) => ({ ...row, drill: { mode, bound, chooser, turns: turns.slice(0, index) } }))
        .filter(
          ({ grade, before, drill }) => !isGoodEnough(grade) && before >= FEWEST_NUMBERS && isNew(drill),
        )
        .sort(byCost)
        .slice(0, MOST_FROM_A_GAME)
    }),
  )
  return mistakes
    .flat()
    .sort(byCost)
    .map(({ drill }) => drill)
}

/** The start of a game by someone who guesses at random. After many tries a repeat will do. */
function makeUp(chance: Chance, isNew: (drill: Drill) => boolean, tries = 50): Drill {
  const bound = drawItem(MADE_UP_BOUNDS, chance)
  const start = highLow(bound)
  const secret = drawNumber(start.possible, chance)
  const played = search(start, secret, (possible) => drawNumber(possible, chance), 1 + chance(3))
  const turns: Turn[] = played.filter(({ reply }) => reply !== 'correct')
  const drill: Drill = { mode: 'hilo', bound, chooser: 'fair', turns }
  const isFit = turns.length > 0 && sizeOf(positionOf(drill).possible) > 2 * FEWEST_NUMBERS && isNew(drill)
  return isFit || tries === 0 ? drill : makeUp(chance, isNew, tries - 1)
}
