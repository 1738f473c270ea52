/** The table of a set's results, and what it says about the class. */
import type { GuessBar, Overview, SetCharts, SetResults } from '../../../shared/views/class-results'
import { STRATEGY_KINDS } from '../../../shared/views/coach'
import { groupBy } from '../group-by'
import type { MarkedAttempt, SetColumn } from './gradebook'

/** The chart has this many bars up to par at most, and so many beyond it. */
const BARS_IN_PAR = 10
const BARS_OVER_PAR = 4

export function resultsOf({ set, cells, headcount }: SetColumn): Omit<SetResults, keyof Overview> {
  const counted = cells.flatMap((cell) => cell.counted ?? [])
  const lessons = counted.flatMap(({ view: { guidance } }) => ('lesson' in guidance ? guidance.lesson : []))
  const [need] = tally(lessons).sort(([, one], [, other]) => other - one)
  const par = counted.find(({ view }) => view.games.length > 0)?.graded.par ?? null
  return {
    set,
    rows: cells.flatMap(({ pupil, attempts }) => attempts.map(({ view }) => ({ ...view, pupil }))),
    absent: cells.flatMap(({ pupil, absence }) => (absence ? { pupil, absence } : [])),
    headcount,
    need: need ? { lesson: need[0], pupils: need[1] } : null,
    charts: par === null ? null : chartsOf(counted, par),
  }
}

function chartsOf(counted: readonly MarkedAttempt[], par: number): SetCharts {
  const games = counted.flatMap(({ view }) => view.games)
  const wins = games.filter(({ outcome }) => outcome === 'won').map(({ guesses }) => guesses)
  const kinds = counted
    .flatMap(({ view: { finding } }) => (finding?.kind === 'strategy' ? finding.strategy.kind : []))
    .sort((one, other) => STRATEGY_KINDS.indexOf(one) - STRATEGY_KINDS.indexOf(other))
  const openings = counted.flatMap(({ handIn }) => handIn.games[0]?.turns[0]?.guess ?? [])
  openings.sort((one, other) => one - other)
  return {
    games: games.length,
    wonInPar: wins.filter((guesses) => guesses <= par).length,
    par,
    strategies: tally(kinds).map(([kind, pupils]) => ({ kind, pupils })),
    firstGuesses: tally(openings).map(([guess, pupils]) => ({ guess, pupils })),
    bars: barsOf(wins, par),
  }
}

/** Bars are counted from par, so that none lies on both sides of it. */
function barsOf(wins: readonly number[], par: number): GuessBar[] {
  const width = Math.ceil(par / BARS_IN_PAR)
  const inPar = Math.ceil(par / width)
  return Array.from({ length: inPar + BARS_OVER_PAR }, (_, index) => {
    const end = par + (index + 1 - inPar) * width
    const least = Math.max(1, end - width + 1)
    const most = index === inPar + BARS_OVER_PAR - 1 ? null : end
    const games = wins.filter((guesses) => least <= guesses && guesses <= (most ?? Infinity)).length
    return { least, most, games, isInPar: end <= par }
  })
}

/** How often each value comes, in the order in which they first do. */
function tally<Value>(values: readonly Value[]): [Value, number][] {
  return [...groupBy(values, (value) => value)].map(([value, all]) => [value, all.length])
}
