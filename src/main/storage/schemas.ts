/** What stored players and games must look like, in the data folder and in backups alike. */
import * as v from 'valibot'
import { BOUND_SETTING_LIMITS } from '../../shared/limits'
import { YOU_CHOOSE_BOUND } from '../../shared/settings'
import { MODES, OUTCOMES, REPLIES, RULE_SETS } from '../../shared/vocabulary'
import { isCalendarDate } from '../engine/daily'
import type { Game } from '../engine/game'
import type { YouChooseGame } from '../engine/you-choose'
import { parseName } from '../engine/name'
import { flawInRecord, flawInUnfinished, type GameRecord } from '../engine/record'
import { repliesOf } from '../engine/rules'
import { contains } from '../../shared/spans'

export interface Player {
  id: string
  /** Null for Guest. */
  name: string | null
}

const YEAR_10000 = Date.UTC(10_000, 0)
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/

const isWithin = (least: number, greatest: number) => (json: unknown) =>
  typeof json === 'number' && Number.isInteger(json) && json >= least && json <= greatest
const isPositive = isWithin(1, Number.MAX_SAFE_INTEGER)

// Single checks in place of pipes, since a history can have 100,000 records to get through.
export const id = v.custom<string>((json) => typeof json === 'string' && UUID.test(json), 'is not an ID')
export const wholeNumber = (least: number, greatest: number): v.GenericSchema<number> =>
  v.custom<number>(isWithin(least, greatest), `is not a whole number from ${least} to ${greatest}`)
const positive = v.custom<number>(isPositive, 'is not a whole number above 0')
const time = v.custom<number>(isWithin(0, YEAR_10000), 'is not a time')
const guesses = v.custom<number[]>(
  (json) => Array.isArray(json) && json.every(isPositive),
  'is not a list of whole numbers above 0',
)
const turns = v.array(v.object({ guess: positive, reply: v.picklist(REPLIES) }))
const name = v.pipe(
  v.string(),
  v.transform((text) => parseName(text) ?? ''),
  v.check((parsed) => parsed !== '', 'is blank or too long'),
)

export const date = v.pipe(v.string(), v.check(isCalendarDate, 'is not a date'))

const origin = v.variant('kind', [
  v.object({ kind: v.literal('ordinary') }),
  v.object({ kind: v.literal('devious') }),
  v.object({ kind: v.literal('daily'), date }),
  v.object({ kind: v.literal('code'), help: v.boolean() }),
])

const common = {
  id,
  player: id,
  mode: v.picklist(MODES),
  bound: positive,
  origin,
  hinted: v.boolean(),
  startedAt: time,
}

function withoutFlaw<Value>(
  schema: v.GenericSchema<Value>,
  flawIn: (value: Value) => string | null,
): v.GenericSchema<Value> {
  return v.pipe(
    schema,
    v.rawCheck(({ dataset, addIssue }) => {
      const message = dataset.typed && !dataset.issues && flawIn(dataset.value)
      if (message) addIssue({ message })
    }),
  )
}

export const playerSchema: v.GenericSchema<Player> = v.object({ id, name: v.nullable(name) })

export const recordSchema = withoutFlaw<GameRecord>(
  v.object({
    ...common,
    secret: positive,
    guesses,
    outcome: v.picklist(OUTCOMES),
    endedAt: time,
    marks: v.nullable(
      v.object({
        skill: v.nullable(wholeNumber(0, 100)),
        grades: v.custom<string>(
          (json) => typeof json === 'string' && /^[BGLCW]+$/.test(json),
          'are not grades',
        ),
      }),
    ),
  }),
  flawInRecord,
)

export const unfinishedSchema = withoutFlaw<Game>(
  v.object({
    ...common,
    secret: v.nullable(positive),
    turns,
    gaveUp: v.literal(false),
    greeted: v.optional(name),
  }),
  flawInUnfinished,
)

export const youChooseSchema = withoutFlaw<YouChooseGame>(
  v.object({ player: id, rules: v.picklist(RULE_SETS), bound: positive, turns }),
  ({ rules, bound, turns }) => {
    if (!contains([BOUND_SETTING_LIMITS[YOU_CHOOSE_BOUND[rules]]], bound))
      return 'it cannot have that upper bound'
    const fit = turns.every(({ guess, reply }) => guess <= bound && repliesOf(rules).includes(reply))
    return fit ? null : 'its replies do not fit its rules'
  },
)

export function guardOf<Value>(schema: v.GenericSchema<Value>): (json: unknown) => json is Value {
  return (json): json is Value => v.is(schema, json)
}
