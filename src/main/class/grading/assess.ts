/** Turns a graded hand-in into a mark and a next step, as docs/reference/class.md defines them. */
import { STARS_TO_PASS } from '../../../shared/class-limits'
import { MODE_FACTS } from '../../../shared/modes'
import type { Assessment, Attainment, Finding } from '../../../shared/views/class'
import type { RuleSetId } from '../../../shared/vocabulary'
import { strategyOf } from '../../coach/strategy'
import { chooserOf } from '../../engine/choosers'
import { outcomeOf } from '../../engine/game'
import type { HandIn } from '../hand-in/format'
import type { Graded } from './grade'
import type { SplitTally } from './splits'

type Judgement = Pick<Assessment, 'attainment' | 'guidance'>

/** Chance reaches odds of n to 1 less than once in n times. A game of Hot/Cold is over too soon for longer odds. */
const ODDS_FOR_GOT_IT: Record<RuleSetId, number> = { 'high-low': 10_000, 'hot-cold': 1000 }
const FEWEST_CHOICES = 5
const WEAKEST_FIRST: (Attainment | null)[] = ['not-yet', 'nearly', null, 'got-it']

const TOO_THIN: Judgement = { attainment: null, guidance: { kind: 'play-on' } }
const ALL_DONE: Judgement = { attainment: 'got-it', guidance: { kind: 'all-done' } }

export function assess(handIn: HandIn, graded: Graded): Assessment {
  const { set, games, lessons } = handIn
  const finding = findingOf(handIn, graded)
  const chapters = handIn.chapters.map(sumOf)
  // A lucky first guess shows no skill.
  const skills = graded.games.flatMap(({ lucky, skill }) => (lucky ? [] : (skill ?? [])))
  const [weakest = TOO_THIN] = [
    ...(set.games > 0 ? [judgeGames(handIn, finding, graded.splits)] : []),
    ...(lessons.length > 0 ? [judgeLessons(handIn)] : []),
    ...(chapters.length > 0 ? [judgeChapters(handIn, chapters)] : []),
  ].sort((one, other) => WEAKEST_FIRST.indexOf(one.attainment) - WEAKEST_FIRST.indexOf(other.attainment))
  // “Too few guesses to tell” must not stand beside a mark.
  const isUnsure = finding?.kind === 'strategy' && finding.strategy.kind === 'too-few'

  return {
    games: games.map(({ turns, firstHint }, index) => ({
      guesses: turns.length,
      outcome: outcomeOf({ ...set, turns, gaveUp: true }) ?? 'given-up',
      hinted: firstHint !== null,
      stars: graded.games[index]?.stars ?? 0,
      lucky: graded.games[index]?.lucky ?? false,
    })),
    lessons,
    chapters,
    skill: skills.length === 0 ? null : Math.round(sumOf(skills) / skills.length),
    finding: isUnsure && weakest.attainment ? gradesOf(handIn, graded) : finding,
    splits: { choices: graded.splits.choices, good: graded.splits.good },
    ...weakest,
  }
}

function findingOf(handIn: HandIn, graded: Graded): Finding {
  const { set, games } = handIn
  if (set.games === 0 || chooserOf(set).mayLie) return null
  if (MODE_FACTS[set.mode].rules !== 'high-low') return gradesOf(handIn, graded)
  const seen = games.map(({ turns, firstHint }) => ({
    bound: set.bound,
    turns: turns.slice(0, firstHint ?? undefined),
  }))
  return { kind: 'strategy', strategy: strategyOf(seen) }
}

function gradesOf({ games }: HandIn, { wasted, costly }: Graded): Finding {
  const guesses = sumOf(games.map(({ turns, firstHint }) => Math.min(turns.length, firstHint ?? Infinity)))
  return { kind: 'grades', guesses, wasted, costly }
}

function judgeGames(
  { set }: HandIn,
  finding: Finding,
  { choices, good, poor, ruledOut, evidence }: SplitTally,
): Judgement {
  const strategy = finding?.kind === 'strategy' ? finding.strategy.kind : null
  if (strategy === 'ignores')
    return { attainment: 'not-yet', guidance: { kind: strategy, lesson: 'first-steps' } }
  if (strategy === 'steps') return { attainment: 'not-yet', guidance: { kind: strategy, lesson: 'race' } }

  const isProven = evidence >= Math.log(ODDS_FOR_GOT_IT[MODE_FACTS[set.mode].rules])
  if (isProven && (strategy === null || strategy === 'halves'))
    return { attainment: 'got-it', guidance: { kind: strategy ?? 'splits-well' } }
  // Few guesses, or good ones that chance might yet have made, say nothing against a pupil.
  if (choices < FEWEST_CHOICES || good === choices) return TOO_THIN

  // One slip is forgiven. After more, “You use the replies well” would be false praise.
  if (strategy && ruledOut > 1)
    return { attainment: 'nearly', guidance: { kind: 'ignores', lesson: 'first-steps' } }
  if (strategy) return { attainment: 'nearly', guidance: { kind: 'inside', lesson: 'middle' } }
  return {
    attainment: poor > choices / 2 || ruledOut >= choices / 4 ? 'not-yet' : 'nearly',
    guidance: chooserOf(set).mayLie ? { kind: 'lie', lesson: 'lie' } : { kind: 'uneven', lesson: 'beyond' },
  }
}

function judgeLessons({ set, lessons }: HandIn): Judgement {
  const lesson = set.lessons[lessons.findIndex(({ done, steps }) => done < steps)]
  if (!lesson) return ALL_DONE
  const share = sumOf(lessons.map(({ done, steps }) => done / steps)) / lessons.length
  return { attainment: share >= 1 / 2 ? 'nearly' : 'not-yet', guidance: { kind: 'unfinished', lesson } }
}

function judgeChapters({ set }: HandIn, stars: number[]): Judgement {
  const chapter = set.chapters[stars.findIndex((each) => each < STARS_TO_PASS)]
  if (!chapter) return ALL_DONE
  const attainment = sumOf(stars) / stars.length >= STARS_TO_PASS / 2 ? 'nearly' : 'not-yet'
  return { attainment, guidance: { kind: 'more-stars', chapter } }
}

function sumOf(numbers: readonly number[]): number {
  return numbers.reduce((sum, each) => sum + each, 0)
}
