import type { LEARN_CALLS } from '../../shared/learn-calls'
import type { Feature, FeatureContext } from '../feature'
import { ATTEMPTS } from './attempts'
import { Learn } from './learn'
import { nextLesson, PROGRESS } from './progress'

export function createLearn(context: FeatureContext): Feature<typeof LEARN_CALLS, 'learn'> {
  const { profile, players } = context
  const byPlayer = new Map<string, Learn>()

  function current(): Learn {
    const { id } = players.current
    const learn = byPlayer.get(id) ?? new Learn(id, profile, context)
    byPlayer.set(id, learn)
    return learn
  }

  return {
    collections: () => [profile.collection(PROGRESS), profile.collection(ATTEMPTS)],
    open: ({ page }) => current().open(page?.kind === 'lesson' ? page.subject : null),
    view: () => current().view(),
    handlers: {
      nextLesson: () => nextLesson(profile, players.current.id),

      moveInLesson: ({ serial, move }) => current().move(serial, move),
    },
  }
}
