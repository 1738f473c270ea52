/** The kinds of value in stored data. The message of each check is the fault to report. */
import * as v from 'valibot'
import type { EntryFault, FieldFault } from '../../shared/views/data'
import { REPLIES } from '../../shared/vocabulary'
import { isCalendarDate } from '../engine/daily'
import { parseName } from '../engine/name'

const YEAR_10000 = Date.UTC(10_000, 0)
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/

export function wholeNumber(
  least: number,
  greatest: number,
  fault: FieldFault = 'wrong-value',
): v.GenericSchema<number> {
  return v.custom(
    (json) => typeof json === 'number' && Number.isInteger(json) && json >= least && json <= greatest,
    fault,
  )
}

function textThat(isRight: (text: string) => boolean, fault: FieldFault): v.GenericSchema<string> {
  return v.custom((json) => typeof json === 'string' && isRight(json), fault)
}

export const id = textThat((text) => UUID.test(text), 'not-id')
export const date = textThat(isCalendarDate, 'not-date')
const grades = textThat((text) => /^[BGLCW]+$/.test(text), 'wrong-value')
export const count = wholeNumber(0, Number.MAX_SAFE_INTEGER)
export const positive = wholeNumber(1, Number.MAX_SAFE_INTEGER, 'not-number')
export const time = wholeNumber(0, YEAR_10000, 'not-time')
export const skill = v.nullable(wholeNumber(0, 100))
export const marks = v.object({ grading: count, skill, grades })
export const turns = v.array(v.object({ guess: positive, reply: v.picklist(REPLIES) }))

/** Read as a typed name is. */
export const name = v.pipe(
  textThat((text) => parseName(text) !== null, 'not-name'),
  v.transform((text) => parseName(text) ?? text),
)

export function withoutFlaw<Value>(
  schema: v.GenericSchema<unknown, Value>,
  flawIn: (value: Value) => EntryFault | null,
): v.GenericSchema<unknown, Value> {
  return v.pipe(
    schema,
    v.rawCheck(({ dataset, addIssue }) => {
      const message = dataset.typed && !dataset.issues && flawIn(dataset.value)
      if (message) addIssue({ message })
    }),
  )
}
