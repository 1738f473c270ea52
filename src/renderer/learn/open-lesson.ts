import type { Subject } from '../../shared/learn'
import type { Route } from '../../shared/route'
import { call } from '../client.svelte'

export function lessonRoute(subject: Subject): Route {
  return { screen: 'learn', page: { kind: 'lesson', subject } }
}

/** Null goes back to the list of lessons. */
export function openLesson(subject: Subject | null): Promise<void> {
  return call('show', subject ? lessonRoute(subject) : { screen: 'learn', page: { kind: 'home' } })
}
