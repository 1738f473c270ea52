import type { Subject } from '../../shared/learn'
import { call } from '../client.svelte'

/** Opens a lesson from another screen. */
export async function openLesson(subject: Subject): Promise<void> {
  await call('openLesson', subject)
  await call('show', 'learn')
}
