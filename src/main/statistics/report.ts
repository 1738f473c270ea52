import type { Argument } from '../../shared/contract'
import { choosersOf, MODE_FACTS } from '../../shared/modes'
import type { PastGame, StatisticsView } from '../../shared/views/statistics'
import { MODES, SECTIONS, type Section } from '../../shared/vocabulary'
import { countingOf } from '../engine/counting'
import { DAILY_SETUP } from '../engine/daily'
import { dailyDays, dailyStreaks } from '../engine/daily-streak'
import type { Game } from '../engine/game'
import { heldAmong } from '../engine/held'
import type { GameRecord } from '../engine/record'
import { countedAmong, laterAttemptsIn } from '../storage/summary'
import { guessFiguresOf, skillFiguresOf, totalsOf } from './figures'
import { showsStrategy, strategyShownBy } from './shown-strategy'

const PAGE_SIZE = 10
const GAMES_JUDGED = 20

/** The Statistics screen for one player's records, oldest first. What is not chosen follows the latest game. */
export function reportOn(
  records: readonly GameRecord[],
  unfinished: readonly Game[],
  choice: Argument<'statistics'>,
  now: number,
): StatisticsView {
  const latest = records.at(-1)
  const section = choice.section ?? (latest ? countingOf(latest).section : 'hilo')
  const withGames = new Set<string>(MODES)
  const listed = records.filter((record) => {
    const own = countingOf(record).section
    withGames.add(own)
    return own === section
  })

  const setup = setupOf(section)
  const later = laterAttemptsIn(listed)
  const held = heldAmong(listed)
  const counted = countedAmong(listed)
  const judged = listed.slice(-GAMES_JUDGED).filter((record) => !later.has(record) && !held.has(record))
  const totals = totalsOf(counted)
  // The Daily's streaks count dates, not games.
  const streaks = section === 'daily' && dailyStreaks(dailyDays(counted, unfinished, now), now)
  const bounds = [...new Set(counted.map(({ bound }) => bound))].sort((one, other) => one - other)
  const bound = bounds.find((each) => each === choice.bound) ?? counted.at(-1)?.bound ?? null
  const pageCount = Math.max(1, Math.ceil(listed.length / PAGE_SIZE))
  const page = Math.min(choice.page, pageCount - 1)
  const pageEnd = listed.length - page * PAGE_SIZE

  return {
    sections: SECTIONS.filter((each) => withGames.has(each) || each === section),
    section,
    ...setup,
    totals: streaks ? { ...totals, currentStreak: streaks.current, bestStreak: streaks.best } : totals,
    uncounted: { picked: listed.length - counted.length - later.size, later: later.size },
    bounds,
    bound,
    guesses: guessFiguresOf(counted.filter((record) => record.bound === bound)),
    skill: skillFiguresOf(counted),
    strategy: showsStrategy(setup) ? strategyShownBy(judged) : null,
    games: listed
      .slice(Math.max(0, pageEnd - PAGE_SIZE), pageEnd)
      .reverse()
      .map((record) => pastGameOf(held.has(record) ? { ...record, marks: null } : record, later.has(record))),
    page,
    pageCount,
  }
}

function setupOf(section: Section): Pick<StatisticsView, 'mode' | 'chooser' | 'screen'> {
  for (const mode of MODES) {
    const chooser = choosersOf(mode).find((each) => MODE_FACTS[mode].sections[each] === section)
    if (chooser) return { mode, chooser, screen: mode }
  }
  return { mode: DAILY_SETUP.mode, chooser: DAILY_SETUP.chooser, screen: 'daily' }
}

function pastGameOf(record: GameRecord, later: boolean): PastGame {
  const { id, endedAt, bound, source, outcome } = record
  const secret = record.dropped ? null : record.secret
  const hinted = record.firstHint !== null
  const skill = record.marks?.skill ?? null
  return { id, endedAt, bound, source, later, secret, outcome, hinted, guesses: record.turns.length, skill }
}
