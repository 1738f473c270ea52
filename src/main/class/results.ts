/** The table of a set's results, and what it says about the class. */
import type { ClassSummary, GameCell, GuessBar, ResultRow } from '../../shared/views/class'
import { STRATEGY_KINDS } from '../../shared/views/coach'
import { labelsFor, nameKey } from '../engine/name'
import { tagOf } from './dealing'
import { findingOf, type GradedGame, type Grader } from './grading'
import { groupBy } from './group-by'
import { packHandIn } from './hand-in'
import type { Pupil } from './pupils'

export interface Entry {
  row: ResultRow
  games: GradedGame[]
}

/** The chart has this many bars up to par at most, and so many beyond it. */
const BARS_IN_PAR = 10
const BARS_OVER_PAR = 4

export async function entriesOf(pupils: readonly Pupil[], grader: Grader): Promise<Entry[]> {
  const keys = pupils.map(({ key }) => key).sort()
  const aliases = new Map(keys.map((key, index) => [key, index + 1]))
  const labels = labelsFor(pupils.map(({ name }) => name))
  const byName = new Map(groupBy(pupils, ({ name }) => nameKey(name)))
  const entries: Entry[] = []
  for (const [index, { key, name, isJoined, attempts }] of pupils.entries()) {
    const pupil = {
      pupil: key,
      name: labels[index] ?? name,
      namesake: byName.get(nameKey(name))?.find((other) => other.key !== key)?.key ?? null,
      alias: aliases.get(key) ?? 0,
      isJoined,
    }
    for (const { number, handIn } of attempts) {
      const games = await grader.gamesIn(handIn)
      const row = {
        ...pupil,
        id: `${handIn.runTag} ${tagOf(packHandIn(handIn))}`,
        attempt: number,
        games: games.map(cellOf),
        skill: skillOf(games),
        finding: findingOf(handIn, games),
      }
      entries.push({ row, games })
    }
  }
  return entries
}

export function summaryOf(entries: readonly Entry[], par: number): ClassSummary {
  const counted = entries.filter(({ row }) => row.attempt === 1)
  const games = counted.flatMap(({ row }) => row.games)
  const wins = games.filter(({ outcome }) => outcome === 'won').map(({ guesses }) => guesses)
  const findings = counted.flatMap(({ row: { finding } }) => (finding?.kind === 'strategy' ? finding : []))
  const needs = findings.flatMap(({ strategy, lesson }) => (strategy.kind === 'halves' ? [] : (lesson ?? [])))
  const [need] = groupBy(needs, (lesson) => lesson).sort(([, one], [, other]) => other.length - one.length)
  const openings = counted.flatMap((entry) => entry.games[0]?.record.turns[0]?.guess ?? [])

  return {
    pupils: counted.length,
    games: games.length,
    wonInPar: wins.filter((guesses) => guesses <= par).length,
    par,
    strategies: STRATEGY_KINDS.map((kind) => ({
      kind,
      pupils: findings.filter(({ strategy }) => strategy.kind === kind).length,
    })).filter(({ pupils }) => pupils > 0),
    need: need ? { lesson: need[0], pupils: need[1].length } : null,
    firstGuesses: groupBy(
      openings.sort((one, other) => one - other),
      (guess) => guess,
    ).map(([guess, all]) => ({ guess, pupils: all.length })),
    bars: barsOf(wins, par),
  }
}

function cellOf({ record, review }: GradedGame): GameCell {
  return {
    guesses: record.turns.length,
    outcome: record.outcome,
    hinted: record.firstHint !== null,
    stars: review?.stars ?? 0,
    lucky: review?.lucky ?? false,
  }
}

/** A lucky first guess shows no skill. */
function skillOf(games: readonly GradedGame[]): number | null {
  const skills = games.flatMap(({ review }) => (review?.lucky ? [] : (review?.skill ?? [])))
  return skills.length === 0 ? null : Math.round(skills.reduce((sum, skill) => sum + skill) / skills.length)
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
