/** Deals a round of Practise, and stores its results. */
import { LESSONS, type LessonId } from '../../../shared/learn'
import { sizeOf } from '../../../shared/spans'
import { say } from '../../../shared/views/learn'
import { reviewOf } from '../../coach/game-questions'
import { drawItem, drawNumber, type Chance } from '../../engine/chance'
import { localDate } from '../../engine/daily'
import { positionOf } from '../../engine/game'
import { gameOf, type GameRecord } from '../../engine/record'
import { search } from '../activities/games'
import { lessonProgress } from '../progress'
import type { Tools } from '../scene'
import type { SessionPlan } from '../session'
import { askDrill, isGoodEnough } from './drill'
import { DRILL_RESULTS, drillKey, resultsOf, type DrillResult, type Drill } from './results'

interface DealtDrill {
  drill: Drill
  from: 'missed' | 'own' | 'made-up'
}

const ROUND = 10
/** Only recent games are looked at: they show how the player guesses now. */
const RECENT_GAMES = 30
const MOST_FROM_A_GAME = 2
/** A drill with more replies than this is hard to read, and one with fewer numbers has no choice in it. */
const [MOST_TURNS, FEWEST_NUMBERS] = [12, 3]

interface GameKind extends Pick<Drill, 'mode' | 'chooser'> {
  bounds: number[]
}
const PLAIN: GameKind = { mode: 'hilo', chooser: 'fair', bounds: [20, 50, 100, 100, 200] }
const HOT_COLD: GameKind = { mode: 'hot-cold', chooser: 'fair', bounds: [30, 50, 60] }
const LIAR: GameKind = { mode: 'hilo', chooser: 'liar', bounds: [20, 30, 50] }

interface PracticeHistory {
  results: readonly DrillResult[]
  records: readonly GameRecord[]
  /** The lessons in which a step is done. */
  lessons: readonly LessonId[]
  today: string
}

export async function practicePlan(tools: Tools): Promise<SessionPlan> {
  const { profile, player, now } = tools
  const records = await tools.pastGames()
  const lessons = LESSONS.filter((lesson) => lessonProgress(profile, player, lesson).done > 0)
  const round = await dealRound(
    { results: resultsOf(tools), records, lessons, today: localDate(now()) },
    tools,
  )
  return {
    subject: 'practise',
    steps: round.map(({ drill, from }) => ({
      begin: () => askDrill(drill, say(`learn.practise.${from}`), tools),
      onResult(result) {
        if (from === 'made-up' && result === 'done') return
        const missedOn = result === 'missed' ? localDate(now()) : null
        profile.collection(DRILL_RESULTS).put({ ...drill, player, at: now(), missedOn })
      },
    })),
  }
}

/** The drills that were missed on another day. */
export function dueAmong(results: readonly DrillResult[], today: string): DrillResult[] {
  return results.filter(({ missedOn }) => missedOn !== null && missedOn !== today)
}

/** First what was missed on another day, then the player's costliest guesses, then made-up positions. */
export async function dealRound(
  history: PracticeHistory,
  tools: Pick<Tools, 'coach' | 'chance'>,
): Promise<DealtDrill[]> {
  const round: DealtDrill[] = []
  const seen = new Set(history.results.map(drillKey))
  const isNew = (drill: Drill): boolean => !seen.has(drillKey(drill))
  function add(drill: Drill, from: DealtDrill['from']): void {
    seen.add(drillKey(drill))
    round.push({ drill, from })
  }

  for (const drill of dueAmong(history.results, history.today)) add(drill, 'missed')
  for (const drill of await costliest(history.records, isNew, tools)) if (isNew(drill)) add(drill, 'own')
  const kinds = kindsPlayed(history)
  while (round.length < ROUND) {
    add(makeUp(kinds[round.length % kinds.length] ?? PLAIN, tools.chance, isNew), 'made-up')
  }
  return round.slice(0, ROUND)
}

/** The kinds of game to make up drills in: those that the player has played, or has had a lesson in. */
function kindsPlayed({ records, lessons }: PracticeHistory): GameKind[] {
  const knowsHotCold = lessons.includes('beyond') || records.some(({ mode }) => mode === 'hot-cold')
  const knowsLiar = lessons.includes('lie') || records.some(({ chooser }) => chooser === 'liar')
  return [PLAIN, ...(knowsHotCold ? [HOT_COLD] : []), ...(knowsLiar ? [LIAR] : [])]
}

/** The positions of the player's worst recent guesses, worst first. */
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

/** Makes up a drill: the start of a game by someone who guesses at random. After many tries a repeat will do. */
function makeUp(kind: GameKind, chance: Chance, isNew: (drill: Drill) => boolean, tries = 50): Drill {
  const setup = { mode: kind.mode, bound: drawItem(kind.bounds, chance), chooser: kind.chooser }
  const start = positionOf({ ...setup, turns: [] })
  const secret = drawNumber(start.possible, chance)
  const played = search(start, secret, (possible) => drawNumber(possible, chance), 1 + chance(3))
  const turns = played.filter(({ reply }) => reply !== 'correct')
  const drill: Drill = { ...setup, turns }
  const isFit = turns.length > 0 && sizeOf(positionOf(drill).possible) > 2 * FEWEST_NUMBERS && isNew(drill)
  return isFit || tries === 0 ? drill : makeUp(kind, chance, isNew, tries - 1)
}
