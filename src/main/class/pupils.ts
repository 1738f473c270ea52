/** Who is who among the hand-ins of one set. */
import { isDeepStrictEqual } from 'node:util'
import { locale } from '../../shared/messages'
import { nameKey } from '../engine/name'
import { tagOf } from './dealing'
import { groupBy } from './group-by'
import type { HandIn } from './hand-in'
import type { StoredSet } from './stored'

export interface Pupil {
  key: string
  name: string
  isJoined: boolean
  /** The earliest first. Only attempt 1 counts. */
  attempts: { number: number; handIn: HandIn }[]
}

/** Two pupils with one name are two players, and two pupils on copies of one data folder have two names. */
export function pupilKeyOf({ playerTag, name }: HandIn, joined: StoredSet['joined'] = {}): string {
  const key = String(tagOf(`${playerTag} ${nameKey(name)}`))
  return joined[key] ?? key
}

/** Whether one hand-in has all the games of another, from the same run. */
export function includes(longer: HandIn, shorter: HandIn): boolean {
  return (
    longer.runTag === shorter.runTag &&
    shorter.games.every(({ turns }, index) => isDeepStrictEqual(turns, longer.games[index]?.turns))
  )
}

/** In the order of their names. */
export function pupilsIn(handIns: readonly HandIn[], joined: StoredSet['joined']): Pupil[] {
  const whole = groupBy(handIns, ({ runTag }) => runTag).flatMap(([, run]) => longestOf(run))
  const { compare } = new Intl.Collator(locale(), { numeric: true })
  whole.sort(
    (one, other) => compare(one.name, other.name) || one.started - other.started || one.runTag - other.runTag,
  )
  return groupBy(whole, (handIn) => pupilKeyOf(handIn, joined)).map(([key, own]) => {
    const played = own.filter(({ games }) => games.length > 0)
    const inOrder = (played.length > 0 ? played : own.slice(0, 1)).sort(
      (one, other) => one.started - other.started || one.attempt - other.attempt,
    )
    let number = 0
    return {
      key,
      isJoined: own.some((handIn) => pupilKeyOf(handIn) !== key),
      name: (own.find((handIn) => pupilKeyOf(handIn) === key) ?? own[0]).name,
      attempts: inOrder.map((handIn) => ({
        number: (number = Math.max(number + 1, handIn.attempt)),
        handIn,
      })),
    }
  })
}

/** More than one is left only if a run was copied and then played in two ways. */
function longestOf(run: readonly HandIn[]): HandIn[] {
  return run.reduce<HandIn[]>(
    (kept, handIn) =>
      kept.some((other) => includes(other, handIn))
        ? kept
        : [...kept.filter((other) => !includes(handIn, other)), handIn],
    [],
  )
}
