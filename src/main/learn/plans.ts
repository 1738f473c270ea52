/** The steps of a lesson or of a round of practice, and what is saved as each is done. */
import { LESSON_FACTS } from '../../lessons'
import { LESSONS, type LessonId } from '../../shared/learn'
import { say } from '../../shared/views/learn'
import { localDate } from '../engine/daily'
import type { Profile } from '../storage/profile'
import { ATTEMPTS, attemptsOf } from './attempts'
import { askDrill } from './parts/drill'
import { dealRound } from './practice-round'
import { lessonProgress, markDone, progressIn } from './progress'
import type { Step, Tools } from './scene'
import type { SessionPlan } from './session'

const STEPS = import.meta.glob<(tools: Tools) => Record<string, Step>>('../../lessons/*/steps.ts', {
  eager: true,
  import: 'steps',
})

/** A lesson that was begun goes on where it was left, and one that was finished starts afresh. */
export function lessonPlan(lesson: LessonId, profile: Profile, tools: Tools): SessionPlan {
  const steps = STEPS[`../../lessons/${lesson}/steps.ts`]?.(tools)
  if (!steps) throw new Error(`src/lessons/${lesson} has no steps.ts`)
  const ids: readonly string[] = LESSON_FACTS[lesson].steps
  const { isDone, stepIds } = progressIn(profile, tools.player, lesson)
  return {
    subject: lesson,
    steps: ids.flatMap((id) => steps[id] ?? []),
    done: isDone ? [] : stepIds.map((id) => ids.indexOf(id)),
    onResult(step) {
      const id = ids[step]
      if (id) markDone(profile, tools.player, lesson, id)
    },
  }
}

export async function practicePlan(profile: Profile, tools: Tools): Promise<SessionPlan> {
  const { player, now } = tools
  const attempts = profile.collection(ATTEMPTS)
  const records = await tools.pastGames()
  const lessons = LESSONS.filter((lesson) => lessonProgress(profile, player, lesson).done > 0)
  const history = { attempts: attemptsOf(attempts, player), records, lessons, today: localDate(now()) }
  const round = await dealRound(history, tools)
  return {
    subject: 'practise',
    steps: round.map(
      ({ drill, from }) =>
        () =>
          askDrill(drill, say(`learn.practise.${from}`), tools),
    ),
    done: [],
    onResult(step, result) {
      const dealt = round[step]
      if (!dealt || (dealt.from === 'made-up' && result === 'done')) return
      const at = now()
      attempts.put({ ...dealt.drill, player, at, missedOn: result === 'missed' ? localDate(at) : null })
    },
  }
}
