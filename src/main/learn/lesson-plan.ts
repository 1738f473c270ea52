import { LESSON_FACTS } from '../../lessons'
import type { LessonId } from '../../shared/learn'
import { markDone, progressIn } from './progress'
import type { Step, Tools } from './scene'
import type { SessionPlan } from './session'

type Steps = (tools: Tools) => Record<string, Step>
const STEPS = import.meta.glob<Steps>('../../lessons/*/steps.ts', { eager: true, import: 'steps' })

/** Lists a lesson's steps for a session. A begun lesson goes on where it was left, and a finished one starts afresh. */
export function lessonPlan(lesson: LessonId, tools: Tools): SessionPlan {
  const { profile, player } = tools
  const steps = STEPS[`../../lessons/${lesson}/steps.ts`]?.(tools)
  if (!steps) throw new Error(`src/lessons/${lesson} has no steps.ts`)
  const { isDone, stepIds } = progressIn(profile, player, lesson)
  return {
    subject: lesson,
    steps: LESSON_FACTS[lesson].steps.map((id) => ({
      begin: steps[id] as Step,
      isDone: !isDone && stepIds.includes(id),
      onResult: () => markDone(profile, player, lesson, id),
    })),
  }
}
