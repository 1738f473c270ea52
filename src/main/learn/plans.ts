/** The steps of a lesson or of a round of practice, and what is saved as each is done. */
import type { LessonId } from '../../shared/learn'
import { say } from '../../shared/views/learn'
import { localDate } from '../engine/daily'
import type { Profile } from '../storage/profile'
import { STEPS } from './lessons'
import { solve } from './parts/puzzle'
import { dealRound } from './practice-round'
import type { Tools } from './scene'
import type { SessionPlan } from './session'
import { ATTEMPTS, attemptsOf, PROGRESS, progressIn } from './stored'

/** A lesson that was begun goes on where it was left, and one that was finished starts afresh. */
export function lessonPlan(lesson: LessonId, profile: Profile, player: string): SessionPlan {
  const progress = profile.collection(PROGRESS)
  const steps = STEPS[lesson]
  const coversAll = (done: number[]): boolean => steps.every((_, step) => done.includes(step))

  function save(...newlyDone: number[]): void {
    const saved = progressIn(progress, player, lesson)
    const done = [...new Set([...saved.steps, ...newlyDone])]
    progress.put({ ...saved, steps: done, isDone: saved.isDone || coversAll(done) })
  }

  const before = progressIn(progress, player, lesson)
  // A restore or a merge can join two halves of a lesson.
  if (!before.isDone && coversAll(before.steps)) save()
  return { subject: lesson, steps, done: before.isDone ? [] : before.steps, onResult: (step) => save(step) }
}

export async function practicePlan(profile: Profile, tools: Tools): Promise<SessionPlan> {
  const { player, now } = tools
  const attempts = profile.collection(ATTEMPTS)
  const records = await profile.games.records(player)
  const history = { attempts: attemptsOf(attempts, player), records, today: localDate(now()) }
  const round = await dealRound(history, tools)
  return {
    subject: 'practise',
    steps: round.map(({ puzzle, from }) => solve(puzzle, say(`learn.practise.${from}`))),
    done: [],
    onResult(step, result) {
      const dealt = round[step]
      if (!dealt || (dealt.from === 'made-up' && result === 'done')) return
      const at = now()
      attempts.put({ ...dealt.puzzle, player, at, missedOn: result === 'missed' ? localDate(at) : null })
    },
  }
}
