/** The table of a set's results, and what it says about the class. */
import type { GuessBar, PupilView, SetCharts, SetResults } from '../../../shared/views/class-results'
import { STRATEGY_KINDS } from '../../../shared/views/coach'
import { groupBy } from '../group-by'
import { countedIn, headcountIn, type MarkedAttempt, type SetColumn } from './gradebook'

/** The chart has this many bars up to par at most, and so many beyond it. */
const BARS_IN_PAR = 10
const BARS_OVER_PAR = 4

export function resultsOf(
  column: SetColumn,
  pupils: readonly PupilView[],
): Pick<SetResults, 'set' | 'rows' | 'absent' | 'headcount' | 'need' | 'charts'> {
  const counted = pupils.flatMap((pupil) => countedIn(column, pupil) ?? [])
  const needs = counted.flatMap(({ view: { guidance } }) => ('lesson' in guidance ? guidance.lesson : []))
  const [need] = groupBy(needs, (lesson) => lesson).sort(([, one], [, other]) => other.length - one.length)
  const par = counted.find(({ view }) => view.games.length > 0)?.graded.par ?? null
  return {
    set: column.set,
    rows: pupils.flatMap((pupil) =>
      (column.attempts.get(pupil.id) ?? []).map(({ view }) => ({ ...view, pupil })),
    ),
    absent: pupils.flatMap((pupil) => {
      const absence = column.absences.get(pupil.id)
      return absence ? { pupil, absence } : []
    }),
    headcount: headcountIn(column, pupils),
    need: need ? { lesson: need[0], pupils: need[1].length } : null,
    charts: par === null ? null : chartsOf(counted, par),
  }
}

function chartsOf(counted: readonly MarkedAttempt[], par: number): SetCharts {
  const games = counted.flatMap(({ view }) => view.games)
  const wins = games.filter(({ outcome }) => outcome === 'won').map(({ guesses }) => guesses)
  const kinds = counted.flatMap(({ view: { finding } }) =>
    finding?.kind === 'strategy' ? finding.strategy.kind : [],
  )
  const openings = counted.flatMap(({ handIn }) => handIn.games[0]?.turns[0]?.guess ?? [])
  return {
    games: games.length,
    wonInPar: wins.filter((guesses) => guesses <= par).length,
    par,
    strategies: STRATEGY_KINDS.map((kind) => ({
      kind,
      pupils: kinds.filter((each) => each === kind).length,
    })).filter(({ pupils }) => pupils > 0),
    firstGuesses: groupBy(
      openings.sort((one, other) => one - other),
      (guess) => guess,
    ).map(([guess, all]) => ({ guess, pupils: all.length })),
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
