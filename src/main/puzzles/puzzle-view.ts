import { levelOf, LEVELS, levelsOf, type Puzzle } from '../../shared/puzzles'
import type { MissView, PuzzleEnding, PuzzleStep, PuzzleView } from '../../shared/views/puzzles'
import { BAND_DISTANCES } from '../../shared/vocabulary'
import type { Adviser } from './adviser'
import type { PuzzlePosition } from './twists'
import { boardHint } from './hints'
import { positionIn, starsFor, type PuzzleState } from './moves'
import {
  branchesOf,
  costOf,
  follow,
  guessesIn,
  hasPreview,
  scoreOf,
  startOf,
  type Branch,
  type Path,
} from './rules'
import { nextLevel, starsAt, type PuzzleProgress } from './stored'

/** `all` is the player's progress at every puzzle. */
export async function viewOf(
  { puzzle, progress, adviser }: PuzzleState,
  all: readonly PuzzleProgress[],
): Promise<Omit<PuzzleView, 'remark' | 'replies' | 'starts' | 'endless'>> {
  const path = follow(puzzle, progress.turns)
  const now = positionIn(path)
  const par = await adviser.needs(puzzle)
  const score = scoreOf(path.taken)
  const isParGone = !now || score + costOf(puzzle, { guess: 1, reply: 'correct' }) > par
  // Asked now, so that the next reply is ready by the time it is wanted.
  if (now) void adviser.prospects(puzzle, now)
  return {
    id: progress.puzzle,
    puzzle,
    par,
    score,
    steps: path.taken.map(stepOf),
    possible: typeof path.now === 'string' ? (path.taken.at(-1)?.fitting ?? []) : path.now.possible,
    sortings: now && (progress.hasHint || !puzzle.previewIsHint) ? sortingsOf(puzzle, now) : [],
    bands: BAND_DISTANCES.filter(({ nearest }) => nearest < puzzle.bound),
    hasHint: progress.hasHint,
    boardHint: now && progress.hasHint && puzzle.priceTags ? await boardHint(puzzle, now, adviser) : null,
    miss: isParGone ? await missIn(path, puzzle, adviser) : null,
    ending: now ? null : endingOf(path, par, progress, all),
  }
}

function stepOf({ guess, reply, cost, fitting }: Branch): PuzzleStep {
  return { guess, reply, cost, fitting }
}

function sortingsOf(puzzle: Puzzle, position: PuzzlePosition): PuzzleStep[][] {
  if (!hasPreview(puzzle, position)) return []
  return guessesIn(puzzle).map((guess) => branchesOf(puzzle, position, guess).map(stepOf))
}

async function missIn({ taken }: Path, puzzle: Puzzle, adviser: Adviser): Promise<MissView | null> {
  let allowed = await adviser.needs(puzzle)
  let position = startOf(puzzle)
  for (const [index, { guess, cost, next }] of taken.entries()) {
    const prospect = await adviser.prospect(puzzle, position, guess)
    if (prospect.score > allowed) {
      const replies = branchesOf(puzzle, position, guess).map(({ reply, cost, fitting, next }, place) => ({
        reply,
        cost,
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
  const level = levelOf(progress.puzzle)
  const place = level ? LEVELS.indexOf(level) : -1
  const onward = [...LEVELS.slice(place + 1), ...LEVELS.slice(0, Math.max(place, 0))]
  return {
    kind: path.now === 'found' ? (stars > 1 ? 'par' : 'found') : path.now === 'lost' ? 'lost' : 'too-long',
    stars,
    endsChapter: stars > 0 && !!level && levelsOf(level.chapter).every((each) => starsAt(all, each) > 0),
    next: nextLevel(all, onward) ?? null,
    best: { stars: progress.stars, inTry: progress.bestTry },
    tries: progress.tries,
  }
}
