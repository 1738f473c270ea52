/** What Endless keeps for each player and difficulty: the puzzle in hand, and the run. */
import * as v from 'valibot'
import {
  CHAPTERS,
  DIFFICULTIES,
  difficultyOf,
  endlessId,
  levelOf,
  MOST_STARS,
  type Difficulty,
  type PuzzleId,
  type TwistId,
} from '../../shared/puzzles'
import type { EndlessView, EndlessRun } from '../../shared/views/puzzles'
import { parsePuzzleCode } from '../engine/codes'
import type { CollectionSpec } from '../storage/collection'
import { count, time } from '../storage/fields'
import type { Profile } from '../storage/profile'
import { dailyChapter } from './daily-puzzle'
import { idField, laterOf, PROGRESS_FIELDS, progressOf, untried, type PuzzleProgress } from './stored'

/** A run this long suggests the next difficulty. */
const LONG_RUN = 5

const PROGRESS = v.object({
  ...PROGRESS_FIELDS,
  puzzle: idField(difficultyOf),
  /** Of the puzzle in hand. */
  code: idField(parsePuzzleCode),
  /** The run before this puzzle, and whether this one has added to it or ended it yet. */
  runBefore: count,
  verdict: v.picklist(['open', 'added', 'ended']),
  bestRun: count,
  /** The twists of the puzzles that were solved at this difficulty. */
  solved: v.array(v.picklist(CHAPTERS)),
  /** The time of the first move at this difficulty, which its copies on other computers have too. */
  since: v.optional(time),
})
export type EndlessProgress = v.InferOutput<typeof PROGRESS>

export const ENDLESS: CollectionSpec<EndlessProgress> = {
  name: 'endless',
  schema: PROGRESS,
  keyOf: ({ player, puzzle }) => `${player} ${puzzle}`,
  // A run stays with its puzzle, and nothing is added up, so merging again changes nothing.
  combine: (ours, theirs) => ({
    ...laterOf(ours, theirs, 'since'),
    bestRun: Math.max(ours.bestRun, theirs.bestRun),
    solved: union(ours.solved, theirs.solved),
  }),
}

function union(one: readonly TwistId[], other: readonly TwistId[]): TwistId[] {
  return CHAPTERS.filter((twist) => one.includes(twist) || other.includes(twist))
}

function twistsOf(id: PuzzleId): readonly TwistId[] {
  return parsePuzzleCode(id)?.twists ?? [levelOf(id)?.chapter ?? dailyChapter(id)]
}

export function inHand(
  profile: Profile,
  player: string,
  difficulty: Difficulty,
): EndlessProgress | undefined {
  return profile.collection(ENDLESS).get(`${player} ${endlessId(difficulty)}`)
}

function runOf({ runBefore, verdict }: EndlessProgress): number {
  return { open: runBefore, added: runBefore + 1, ended: 0 }[verdict]
}

/** A first puzzle has no time yet, so that just opening Endless replaces no run in a merge. */
export function firstDeal(player: string, difficulty: Difficulty, code: string): EndlessProgress {
  const progress = untried(player, endlessId(difficulty))
  return { ...progress, code, runBefore: 0, verdict: 'open', bestRun: 0, solved: [] }
}

export function nextDeal(last: EndlessProgress, code: string, at: number): EndlessProgress {
  return { ...last, ...untried(last.player, last.puzzle), code, runBefore: runOf(last), verdict: 'open', at }
}

/** A puzzle must be played to an end before the next is dealt. */
export function isFinished({ isOver, stars }: PuzzleProgress): boolean {
  return isOver || stars > 0
}

/** Three stars add to the run, unless a hint, a guess taken back or a miss has ended it first. */
export function afterMove(
  before: EndlessProgress,
  change: Partial<PuzzleProgress>,
  at: number,
): EndlessProgress {
  const after = { since: at, ...before, ...change, at }
  if (after.stars > 0) after.solved = union(after.solved, twistsOf(after.code))
  if (after.verdict !== 'open') return after
  if (after.stars === MOST_STARS)
    return { ...after, verdict: 'added', bestRun: Math.max(after.bestRun, after.runBefore + 1) }
  const isEnded = after.isOver || after.hasHint || after.turns.length < before.turns.length
  return isEnded ? { ...after, verdict: 'ended' } : after
}

/** One for each difficulty, with the one that was played last first. */
export function runsOf(profile: Profile, player: string): EndlessRun[] {
  return DIFFICULTIES.map((difficulty) => ({ difficulty, held: inHand(profile, player, difficulty) }))
    .sort((a, b) => (b.held?.at ?? 0) - (a.held?.at ?? 0))
    .map(({ difficulty, held }) => ({ difficulty, run: held ? runOf(held) : 0, best: held?.bestRun ?? 0 }))
}

/** The twists of every puzzle that a player has solved: a level, a day's, a code's or one of Endless. */
function twistsMet(profile: Profile, player: string): TwistId[] {
  return [
    ...progressOf(profile, player).flatMap(({ puzzle, stars }) => (stars > 0 ? twistsOf(puzzle) : [])),
    ...DIFFICULTIES.flatMap((difficulty) => inHand(profile, player, difficulty)?.solved ?? []),
  ]
}

export function endlessViewOf(profile: Profile, difficulty: Difficulty, held: EndlessProgress): EndlessView {
  const { player, code, runBefore, verdict, bestRun } = held
  const run = runOf(held)
  const met = twistsMet(profile, player)
  return {
    difficulty,
    run,
    best: bestRun,
    runBefore,
    verdict,
    // Played from its code, a puzzle could be practised without risk to the run.
    code: isFinished(held) ? code : null,
    harder: (run >= LONG_RUN && DIFFICULTIES[DIFFICULTIES.indexOf(difficulty) + 1]) || null,
    unmet: twistsOf(code).filter((twist) => !met.includes(twist)),
  }
}
