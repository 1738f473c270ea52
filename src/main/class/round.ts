/**
 * In a round, pupils take turns at a teacher's computer, which is locked to one set until she gives her four digits.
 * This is read at launch, before the rest of Class is loaded.
 */
import * as v from 'valibot'
import { FRAME_CALLS, type CallName } from '../../shared/contract'
import { LEARN_CALLS } from '../../shared/learn-calls'
import { RUN_CALLS } from '../../shared/pupil-calls'
import { PUZZLE_CALLS } from '../../shared/puzzle-calls'
import type { Route } from '../../shared/route'
import { parseTypedNumber } from '../../shared/typed-number'
import type { Collection, CollectionSpec } from '../storage/collection'
import { count, id } from '../storage/fields'
import type { Profile } from '../storage/profile'
import { tagOf } from './hand-in/dealing'

const roundSchema = v.object({ teacher: id, code: v.string(), digitsHash: count })
type Round = v.InferOutput<typeof roundSchema>

/** No feature lists it, so it stays on this computer and out of backups. */
export const ROUND: CollectionSpec<Round> = { name: 'round', schema: roundSchema, keyOf: () => 'round' }

/** What a set's games, lessons and puzzles need. Saving a file is left out, since its dialog can reach any other. */
const ALLOWED_CALLS = new Set([
  ...Object.keys({ ...FRAME_CALLS, ...LEARN_CALLS, ...PUZZLE_CALLS }),
  ...Object.keys(RUN_CALLS).filter((name) => name !== 'saveHandIn'),
  ...(['listNamesakes', 'startRun', 'leaveRun', 'endRound'] satisfies CallName[]),
  ...(['guess', 'beginTyping', 'giveUp', 'hint', 'review', 'retry', 'perfectPlay'] satisfies CallName[]),
  ...(['prepareHint', 'welcome', 'nextChallenge', 'changeSettings', 'dismissNotices'] satisfies CallName[]),
])
const ALLOWED_PAGES: NonNullable<Route['page']>['kind'][] = ['run', 'game', 'lesson', 'puzzle', 'retry']
/** A child who has just learnt to search must not simply try them all. */
const TRIES = { most: 5, withinMs: 60_000 }

export class RoundLock {
  readonly #stored: Collection<Round>
  #missedAt: number[] = []

  constructor(profile: Profile) {
    this.#stored = profile.collection(ROUND)
  }

  get current(): Round | undefined {
    return this.#stored.all[0]
  }

  lock(teacher: string, code: string, digits: string, again: string): 'invalid' | 'different' | null {
    const digitsHash = hashOf(digits, code)
    if (digitsHash === null) return 'invalid'
    if (digitsHash !== hashOf(again, code)) return 'different'
    this.#stored.put({ teacher, code, digitsHash })
    return null
  }

  unlock(digits: string, now: number): 'wrong' | 'wait' | null {
    const recent = this.#missedAt.filter((time) => Math.abs(now - time) < TRIES.withinMs)
    if (recent.length >= TRIES.most) return 'wait'
    this.#stored.remove(({ code, digitsHash }) => hashOf(digits, code) === digitsHash)
    this.#missedAt = this.current ? [...recent, now] : []
    return this.current ? 'wrong' : null
  }

  allows(name: CallName): boolean {
    return !this.current || ALLOWED_CALLS.has(name)
  }

  /** Without a page, Class shows the round's set. */
  redirect(route: Route): Route {
    const isAllowed = !this.current || (route.page && ALLOWED_PAGES.includes(route.page.kind))
    return isAllowed ? route : { screen: 'class' }
  }
}

/** Null unless the text is four digits, in any script. The hash only keeps them from being read off the file. */
function hashOf(text: string, code: string): number | null {
  const typed = parseTypedNumber(text, [0, 9999])
  return typed.kind === 'number' && /^\p{Nd}{4}$/u.test(text.trim()) ? tagOf(`${code} ${typed.value}`) : null
}
