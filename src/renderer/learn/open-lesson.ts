import type { LessonId } from '../../shared/learn'
import { call } from '../client.svelte'

/** Opens a lesson from another screen. */
export async function openLesson(lesson: LessonId | 'practise'): Promise<void> {
  await call('openLesson', lesson)
  await call('show', 'learn')
}
