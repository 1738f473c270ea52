/** Nothing in a hand-in is trusted but its turns, and they must be ones that its set could have given. */
import { MAX_HAND_IN_GUESSES } from '../../../shared/class-limits'
import { MOST_STARS } from '../../../shared/puzzles'
import { sizeOf } from '../../../shared/spans'
import type { Damage } from '../../../shared/views/collecting'
import type { AskCoach } from '../../coach/questions'
import { chooserOf } from '../../engine/choosers'
import { makeSetCode } from '../../engine/codes'
import { flawInRecord } from '../../engine/flaws'
import { outcomeOf, positionOf } from '../../engine/game'
import { advance } from '../../engine/position'
import type { GameRecord } from '../../engine/record'
import { hiddenIn } from './dealing'
import { MINUTE_MS, type HandIn } from './format'

const LAST_MINUTE = Date.UTC(9999, 0) / MINUTE_MS

export function recordsIn({ set, playerTag, runTag, started, games }: HandIn): GameRecord[] {
  const { mode, bound, chooser, help } = set
  const code = makeSetCode(set)
  return games.map(({ turns, firstHint, minutes }, index) => {
    const { secret, lieAt } = hiddenIn(set, runTag, index)
    const game = { mode, bound, chooser, turns, firstHint, lieAt }
    return {
      ...game,
      id: `${runTag} ${index}`,
      player: String(playerTag),
      source: { kind: 'set', code, run: String(runTag), index, help },
      // A chooser that never fixed a number could have had any that fits.
      secret: secret ?? positionOf(game).possible[0]?.[0] ?? 1,
      outcome: outcomeOf({ ...game, gaveUp: true }) ?? 'given-up',
      startedAt: started * MINUTE_MS,
      endedAt: (started + minutes) * MINUTE_MS,
      marks: null,
    }
  })
}

/** Null where a chooser that never fixed a number still had several, of which the pupil was told any one. */
export function knownSecretOf(record: GameRecord): number | null {
  return chooserOf(record).fixesNumber || sizeOf(positionOf(record).possible) === 1 ? record.secret : null
}

/** What can be told without the coach. */
export function flawInHandIn(handIn: HandIn): Damage['cause'] | null {
  if (handIn.games.some(({ turns }) => turns.length > MAX_HAND_IN_GUESSES)) return 'too-long'
  const isDated = handIn.games.every(({ minutes }) => handIn.started + minutes < LAST_MINUTE)
  const isInRange =
    handIn.lessons.every(({ done, steps }) => steps > 0 && done <= steps) &&
    handIn.chapters.flat().every((stars) => stars <= MOST_STARS)
  return !isDated || !isInRange || recordsIn(handIn).some(flawInRecord) ? 'impossible' : null
}

/** A chooser without a number is bound by more than the truth: it gives only the hardest replies. */
export async function fitsChooser({ set, games }: HandIn, coach: AskCoach): Promise<boolean> {
  if (chooserOf(set).fixesNumber) return true
  const checks = games.flatMap(({ turns }) => {
    let position = positionOf({ ...set, turns: [] })
    return turns.map(async (turn) => {
      const before = position
      position = advance(position, turn)
      return (await coach('hardestReplies', before, turn.guess)).includes(turn.reply)
    })
  })
  return (await Promise.all(checks)).every(Boolean)
}
