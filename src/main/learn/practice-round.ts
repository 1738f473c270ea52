/** Which positions a round of practice deals. */
import type { LessonId } from '../../shared/learn'
import { sizeOf } from '../../shared/spans'
import type { Turn } from '../../shared/vocabulary'
import { reviewOf } from '../coach/game-questions'
import { drawItem, drawNumber, type Chance } from '../engine/chance'
import { positionOf } from '../engine/game'
import { gameOf, type GameRecord } from '../engine/record'
import { search } from './parts/games'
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

interface Variety extends Pick<Drill, 'mode' | 'chooser'> {
  bounds: number[]
}
const PLAIN: Variety = { mode: 'hilo', chooser: 'fair', bounds: [20, 50, 100, 100, 200] }
const HOT_COLD: Variety = { mode: 'hot-cold', chooser: 'fair', bounds: [30, 50, 60] }
const LIAR: Variety = { mode: 'hilo', chooser: 'liar', bounds: [20, 30, 50] }

interface PracticeHistory {
  attempts: readonly Attempt[]
  records: readonly GameRecord[]
  /** Those in which a step is done. */
  lessons: readonly LessonId[]
  today: string
}

export function dueAmong(attempts: readonly Attempt[], today: string): Attempt[] {
  return attempts.filter(({ missedOn }) => missedOn !== null && missedOn !== today)
}

/** First what was missed on another day, then the player's costliest guesses, then made-up positions. */
export async function dealRound(
  history: PracticeHistory,
  tools: Pick<Tools, 'coach' | 'chance'>,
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
  const varieties = varietiesMet(history)
  while (round.length < ROUND) {
    add(makeUp(varieties[round.length % varieties.length] ?? PLAIN, tools.chance, isNew), 'made-up')
  }
  return round.slice(0, ROUND)
}

/** Made-up positions take turns among the games that the player has played, or has had a lesson in. */
function varietiesMet({ records, lessons }: PracticeHistory): Variety[] {
  const knowsHotCold = lessons.includes('beyond') || records.some(({ mode }) => mode === 'hot-cold')
  const knowsLiar = lessons.includes('lie') || records.some(({ chooser }) => chooser === 'liar')
  return [PLAIN, ...(knowsHotCold ? [HOT_COLD] : []), ...(knowsLiar ? [LIAR] : [])]
}

async function costliest(
  records: readonly GameRecord[],
  isNew: (drill: Drill) => boolean,
  { coach }: Pick<Tools, 'coach'>,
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
function makeUp(variety: Variety, chance: Chance, isNew: (drill: Drill) => boolean, tries = 50): Drill {
  const setup = { mode: variety.mode, bound: drawItem(variety.bounds, chance), chooser: variety.chooser }
  const start = positionOf({ ...setup, turns: [] })
  const secret = drawNumber(start.possible, chance)
  const played = search(start, secret, (possible) => drawNumber(possible, chance), 1 + chance(3))
  const turns: Turn[] = played.filter(({ reply }) => reply !== 'correct')
  const drill: Drill = { ...setup, turns }
  const isFit = turns.length > 0 && sizeOf(positionOf(drill).possible) > 2 * FEWEST_NUMBERS && isNew(drill)
  return isFit || tries === 0 ? drill : makeUp(variety, chance, isNew, tries - 1)
}
