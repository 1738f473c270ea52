/** Works out the figures of Statistics from records, which come oldest first. */
import type {
  GuessFigures,
  HistogramBar,
  SkillFigures,
  Totals,
  TrendPoint,
} from '../../shared/views/statistics'
import { GRADES, type Outcome } from '../../shared/vocabulary'
import { countingOf } from '../engine/counting'
import type { GameRecord } from '../engine/record'

const MOST_BARS = 16
const MOST_TREND_POINTS = 30

export function totalsOf(records: readonly GameRecord[]): Totals {
  const count: Record<Outcome, number> = { won: 0, lost: 0, 'given-up': 0 }
  let currentStreak = 0
  let bestStreak = 0
  for (const { outcome } of records) {
    count[outcome]++
    currentStreak = outcome === 'won' ? currentStreak + 1 : 0
    bestStreak = Math.max(bestStreak, currentStreak)
  }
  const { won, lost, 'given-up': givenUp } = count
  return { played: records.length, won, lost, givenUp, currentStreak, bestStreak }
}

export function guessFiguresOf(records: readonly GameRecord[]): GuessFigures {
  const won = records.filter(({ outcome }) => outcome === 'won')
  const counts = won.map(({ turns }) => turns.length)
  const unaided = won.filter((record) => countingOf(record).unaided).map(({ turns }) => turns.length)
  return {
    fewest: unaided.length > 0 ? least(unaided) : null,
    mean: counts.length > 0 ? mean(counts) : null,
    histogram: counts.length > 0 ? histogramOf(counts) : [],
    trend: trendOf(won, counts),
  }
}

export function skillFiguresOf(records: readonly GameRecord[]): SkillFigures {
  const rated: GameRecord[] = []
  const skills: number[] = []
  const byLetter = new Uint32Array(128)
  for (const record of records) {
    const { marks } = record
    if (!marks || !countingOf(record).unaided) continue
    for (let index = 0; index < marks.grades.length; index++) {
      const letter = marks.grades.charCodeAt(index)
      byLetter[letter] = (byLetter[letter] ?? 0) + 1
    }
    if (marks.skill === null) continue
    rated.push(record)
    skills.push(marks.skill)
  }
  return {
    mean: skills.length > 0 ? mean(skills) : null,
    trend: trendOf(rated, skills),
    grades: GRADES.map((grade) => ({ grade, guesses: byLetter[grade.charCodeAt(0)] ?? 0 })),
  }
}

function histogramOf(counts: number[]): HistogramBar[] {
  const most = counts.reduce((one, other) => Math.max(one, other))
  const first = most <= MOST_BARS ? 1 : least(counts)
  const width = Math.ceil((most - first + 1) / MOST_BARS)
  const bars = Array.from({ length: Math.floor((most - first) / width) + 1 }, (_, index) => ({
    from: first + index * width,
    to: first + (index + 1) * width - 1,
    games: 0,
  }))
  for (const count of counts) {
    const bar = bars[Math.floor((count - first) / width)]
    if (bar) bar.games++
  }
  return bars
}

function trendOf(records: readonly GameRecord[], values: number[]): TrendPoint[] {
  const pointCount = Math.min(values.length, MOST_TREND_POINTS)
  const edge = (point: number): number => Math.floor((point * values.length) / pointCount)
  return Array.from({ length: pointCount }, (_, point) => ({
    firstGame: edge(point) + 1,
    lastGame: edge(point + 1),
    endedAt: records[edge(point + 1) - 1]?.endedAt ?? 0,
    mean: mean(values.slice(edge(point), edge(point + 1))),
  }))
}

function least(numbers: number[]): number {
  return numbers.reduce((one, other) => Math.min(one, other))
}

function mean(numbers: number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0) / numbers.length
}
