/** What to offer a player next. It goes by the summary of their games, and never reads their history. */
import type { Challenge, WelcomeView } from '../../shared/views/statistics'
import type { Section } from '../../shared/vocabulary'
import { countingOf } from '../engine/counting'
import { isWorthKeeping } from '../engine/game'
import { isFeedbackHeld } from '../engine/held'
import { ladderOf } from '../puzzles'
import type { Profile } from '../storage/profile'
import { showsStrategy, strategyShownBy } from './shown-strategy'

const LARGER_BOUNDS = [100, 1000, 10_000, 100_000, 1_000_000]
/** Small enough for the tiles to show what the new chooser does. */
const FIRST_BOUND = 100

export function welcomeFor(profile: Profile, player: string): WelcomeView {
  const { games, recent, attempts } = profile.games.summary(player)
  const { chapters, next } = ladderOf(profile, player)
  const hasStars = chapters.some(({ stars }) => stars.some((count) => count > 0))
  const halves =
    hasStars ||
    strategyShownBy(recent.filter((game) => showsStrategy(game) && !isFeedbackHeld(game, attempts))).kind ===
      'halves'
  // The easy game would also give up one that is under way.
  const hasPlayed = games > 0 || profile.games.unfinished(player).some(isWorthKeeping)
  return { isNew: !hasPlayed && !hasStars, puzzle: halves ? next : null }
}

export function nextChallenge(profile: Profile, player: string): Challenge | null {
  const { games, tallies, fewest, recent } = profile.games.summary(player)
  const underWay = profile.games.unfinished(player).filter(isWorthKeeping)
  const lately = [...recent, ...underWay]
  const hasMet = (...sections: Section[]): boolean =>
    sections.some(
      (section) => section in tallies || lately.some((game) => countingOf(game).section === section),
    )
  const largestWon = Math.max(
    ...Object.keys(fewest).map((key) => Number(key.split(' ')[1])),
    ...recent.filter(({ outcome }) => outcome === 'won').map(({ bound }) => bound),
  )
  const larger = LARGER_BOUNDS.find((bound) => bound > largestWon)
  const level = ladderOf(profile, player).next

  const unmet: Challenge[] = []
  // A new game of HiLo would give up the one that is under way.
  if (!underWay.some(({ mode, source }) => mode === 'hilo' && source.kind !== 'set')) {
    if (larger) unmet.push({ kind: 'larger', chooser: 'fair', bound: larger })
    if (!hasMet('liar-hilo')) unmet.push({ kind: 'liar', chooser: 'liar', bound: FIRST_BOUND })
    if (!hasMet('devious-hilo', 'devious-hot-cold'))
      unmet.push({ kind: 'devious', chooser: 'devious', bound: FIRST_BOUND })
  }
  if (!hasMet('hot-cold', 'daily', 'devious-hot-cold')) unmet.push({ kind: 'hot-cold' })
  if (level) unmet.push({ kind: 'puzzle', level })
  // They take turns, so that one that is declined does not hide the others.
  return unmet[Math.max(games - 1, 0) % unmet.length] ?? null
}
