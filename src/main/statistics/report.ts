import type { Argument } from '../../shared/contract'
import type { PastGame, StatisticsView, Totals } from '../../shared/views/statistics'
import { MODES, SECTIONS } from '../../shared/vocabulary'
import { dailyStreaks } from '../engine/daily'
import type { GameRecord } from '../engine/record'
import { countingOf, firstAttempts, MODE_OF_SECTION } from './counting'
import { guessFiguresOf, skillFiguresOf, totalsOf } from './figures'

const PAGE_SIZE = 10

/** The Statistics screen for one player's records, oldest first. What is not chosen follows the latest game. */
export function reportOn(
  records: GameRecord[],
  choice: Argument<'statistics'>,
  today: string,
): StatisticsView {
  const latest = records.at(-1)
  const section = choice.section ?? (latest ? countingOf(latest).section : 'hilo')
  const withGames = new Set<string>(MODES)
  const listed = records.filter((record) => {
    const own = countingOf(record).section
    withGames.add(own)
    return own === section
  })

  const { counted, totals } = section === 'daily' ? countDailies(listed, today) : countGames(listed)
  const bounds = [...new Set(counted.map(({ bound }) => bound))].sort((one, other) => one - other)
  const bound = bounds.find((each) => each === choice.bound) ?? counted.at(-1)?.bound ?? null
  const pageCount = Math.max(1, Math.ceil(listed.length / PAGE_SIZE))
  const page = Math.min(choice.page, pageCount - 1)
  const pageEnd = listed.length - page * PAGE_SIZE

  return {
    sections: SECTIONS.filter((each) => withGames.has(each) || each === section),
    section,
    mode: MODE_OF_SECTION[section],
    totals,
    bounds,
    bound,
    guesses: guessFiguresOf(counted.filter((record) => record.bound === bound)),
    skill: skillFiguresOf(counted),
    games: listed
      .slice(Math.max(0, pageEnd - PAGE_SIZE), pageEnd)
      .reverse()
      .map(pastGameOf),
    page,
    pageCount,
  }
}

interface Counted {
  counted: GameRecord[]
  totals: Totals
}

function countGames(listed: GameRecord[]): Counted {
  const counted = listed.filter((record) => countingOf(record).inFigures)
  return { counted, totals: totalsOf(counted) }
}

function countDailies(listed: GameRecord[], today: string): Counted {
  const attempts = firstAttempts(
    listed.flatMap((record) =>
      record.origin.kind === 'daily'
        ? { record, date: record.origin.date, endedAt: record.endedAt, won: record.outcome === 'won' }
        : [],
    ),
  )
  const first = new Set([...attempts.values()].map(({ record }) => record))
  const counted = listed.filter((record) => first.has(record))
  const { current, best } = dailyStreaks(attempts, today)
  return { counted, totals: { ...totalsOf(counted), currentStreak: current, bestStreak: best } }
}

function pastGameOf({
  id,
  endedAt,
  bound,
  origin,
  secret,
  outcome,
  guesses,
  hinted,
  marks,
}: GameRecord): PastGame {
  return {
    id,
    endedAt,
    bound,
    origin,
    secret,
    outcome,
    hinted,
    guesses: guesses.length,
    skill: marks?.skill ?? null,
  }
}
