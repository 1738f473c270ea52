import { rungOf, RUNGS, rungsOf, type Level } from '../../shared/puzzles'
import type { MissView, PuzzleEnding, PuzzleStep, PuzzleView } from '../../shared/views/puzzles'
import { BAND_DISTANCES } from '../engine/rules/hot-cold'
import type { Adviser } from './adviser'
import type { PuzzlePosition } from './chapters/chapter'
import { positionIn, starsFor, type Sitting } from './moves'
import {
  branchesOf,
  CHAPTER_RULES,
  costOf,
  follow,
  guessesIn,
  scoreOf,
  startOf,
  type Branch,
  type Path,
} from './rules'
import { nextRung, starsAt, type PuzzleProgress } from './stored'

/** `all` is the player's progress at every puzzle. */
export async function viewOf(
  { level, progress, adviser }: Sitting,
  all: readonly PuzzleProgress[],
): Promise<Omit<PuzzleView, 'remark' | 'replies' | 'starts'>> {
  const path = follow(level, progress.turns)
  const now = positionIn(path)
  const par = await adviser.needs(level)
  const score = scoreOf(path.taken)
  const isParGone = !now || score + costOf(level, { guess: 1, reply: 'correct' }) > par
  // Asked now, so that the next reply is ready by the time it is wanted.
  if (now) void adviser.prospects(level, now)
  return {
    id: progress.puzzle,
    level,
    par,
    score,
    steps: path.taken.map(stepOf),
    possible: typeof path.now === 'string' ? (path.taken.at(-1)?.fitting ?? []) : path.now.possible,
    sortings: now ? sortingsOf(level, now) : [],
    bands: BAND_DISTANCES.filter(({ nearest }) => nearest < level.bound),
    hasHint: progress.hasHint,
    miss: isParGone ? await missIn(path, level, adviser) : null,
    ending: now ? null : endingOf(path, par, progress, all),
  }
}

function stepOf({ guess, reply, cost, fitting }: Branch): PuzzleStep {
  return { guess, reply, cost, fitting }
}

function sortingsOf(level: Level, position: PuzzlePosition): PuzzleStep[][] {
  if (!CHAPTER_RULES[level.chapter].previews?.(position)) return []
  return guessesIn(level).map((guess) => branchesOf(level, position, guess).map(stepOf))
}

async function missIn({ taken }: Path, level: Level, adviser: Adviser): Promise<MissView | null> {
  let allowed = await adviser.needs(level)
  let position = startOf(level)
  for (const [index, { guess, cost, next }] of taken.entries()) {
    const prospect = await adviser.prospect(level, position, guess)
    if (prospect.score > allowed) {
      const replies = branchesOf(level, position, guess).map(({ reply, fitting, next }, place) => ({
        reply,
        left: typeof next === 'string' ? fitting : next.possible,
        score: next === 'lost' ? null : (prospect.replies[place]?.score ?? null),
      }))
      return { index, guess, allowed, replies: replies.filter(({ reply }) => reply !== 'correct') }
    }
    allowed -= cost
    if (typeof next !== 'string') position = next
  }
  return null
}

function endingOf(
  path: Path,
  par: number,
  progress: PuzzleProgress,
  all: readonly PuzzleProgress[],
): PuzzleEnding {
  const stars = starsFor(path, par, progress)
  const rung = rungOf(progress.puzzle)
  const place = rung ? RUNGS.indexOf(rung) : -1
  const onward = [...RUNGS.slice(place + 1), ...RUNGS.slice(0, Math.max(place, 0))]
  return {
    kind: path.now === 'found' ? (stars > 1 ? 'par' : 'found') : path.now === 'lost' ? 'lost' : 'too-long',
    stars,
    endsChapter: stars > 0 && !!rung && rungsOf(rung.chapter).every((each) => starsAt(all, each) > 0),
    next: nextRung(all, onward) ?? null,
    best: { stars: progress.stars, inTry: progress.bestTry },
  }
}
