/**
 * In a round, pupils take turns at a teacher's computer, which is locked to one set until she gives her four digits.
 * This is read at launch, before the rest of Class is loaded.
 */
import * as v from 'valibot'
import { FRAME_CALLS, type CallName } from '../../shared/contract'
import { LEARN_CALLS } from '../../shared/learn-calls'
import { PUPIL_CALLS } from '../../shared/pupil-calls'
import { PUZZLE_CALLS } from '../../shared/puzzle-calls'
import type { Route } from '../../shared/route'
import type { Collection, CollectionSpec } from '../storage/collection'
import { count, id } from '../storage/fields'
import type { Profile } from '../storage/profile'

const roundSchema = v.object({ teacher: id, code: v.string(), digitsHash: count })
export type Round = v.InferOutput<typeof roundSchema>

/** No feature lists it, so it stays on this computer and out of backups. */
export const ROUND: CollectionSpec<Round> = {
  name: 'round',
  schema: roundSchema,
  keyOf: () => 'round',
  combine: (ours) => ours,
}

/** What a set's games, lessons and puzzles need. Saving a file is left out, since its dialog can reach any other. */
const ALLOWED_CALLS = new Set([
  ...Object.keys({ ...FRAME_CALLS, ...LEARN_CALLS, ...PUZZLE_CALLS }),
  ...Object.keys(PUPIL_CALLS).filter((name) => name !== 'saveHandIn'),
  ...(['guess', 'beginTyping', 'giveUp', 'hint', 'review', 'retry', 'perfectPlay'] satisfies CallName[]),
  ...(['prepareHint', 'welcome', 'nextChallenge', 'changeSettings', 'dismissNotices'] satisfies CallName[]),
])
const ALLOWED_PAGES: NonNullable<Route['page']>['kind'][] = ['run', 'game', 'lesson', 'puzzle', 'retry']

export class RoundLock {
  readonly #stored: Collection<Round>

  constructor(profile: Profile) {
    this.#stored = profile.collection(ROUND)
  }

  get current(): Round | undefined {
    return this.#stored.all[0]
  }

  lock(round: Round): void {
    this.#stored.put(round)
  }

  unlock(): void {
    this.#stored.remove(() => true)
  }

  allows(name: CallName): boolean {
    return !this.current || ALLOWED_CALLS.has(name)
  }

  /** Without a page, Class shows the round's set. */
  redirect(route: Route): Route {
    return !this.current || (route.page && ALLOWED_PAGES.includes(route.page.kind))
      ? route
      : { screen: 'class' }
  }
}
