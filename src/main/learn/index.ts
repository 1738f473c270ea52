import type { HandlersOf } from '../../shared/calls'
import type { LEARN_CALLS } from '../../shared/learn-calls'
import type { LearnView } from '../../shared/views/learn'
import { parseTypedNumber } from '../engine/typed-number'
import type { AnyCollection } from '../storage/collection'
import type { Profile } from '../storage/profile'
import type { World } from '../world'
import { ATTEMPTS } from './attempts'
import type { Learn } from './learn'
import { nextLesson, PROGRESS } from './progress'

export { lessonProgress } from './progress'

export function learnCollections(profile: Profile): AnyCollection[] {
  return [profile.collection(PROGRESS), profile.collection(ATTEMPTS)]
}

/** The lessons are loaded when they are first opened. */
export function learnHandlers(
  profile: Profile,
  world: World,
  player: () => string,
): HandlersOf<typeof LEARN_CALLS> {
  const byPlayer = new Map<string, Promise<Learn>>()

  function current(): Promise<Learn> {
    const id = player()
    const learn = byPlayer.get(id) ?? import('./learn').then(({ Learn }) => new Learn(id, profile, world))
    byPlayer.set(id, learn)
    return learn
  }

  /** The view is that of whoever is playing by the time the action is over. */
  async function viewAfter(action: (learn: Learn) => Promise<void>): Promise<LearnView> {
    await action(await current())
    return (await current()).view
  }

  return {
    nextLesson: () => nextLesson(profile, player()),
    learnView: async () => (await current()).view,
    openLesson: (subject) => viewAfter((learn) => learn.open(subject)),
    readGuess({ text, bound }) {
      const typed = parseTypedNumber(text, [1, bound])
      return typed.kind === 'number' ? typed.value : null
    },
    moveInLesson: ({ serial, move }) => viewAfter((learn) => learn.move(serial, move)),
  }
}
