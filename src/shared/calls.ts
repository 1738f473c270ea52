/** How a call is declared, and the arguments that many calls take. */
import * as v from 'valibot'
import { MAX_BOUND, MAX_TEXT_LENGTH } from './limits'

export interface Call<Input, Output> {
  argument: v.GenericSchema<Input>
  /** An action is answered with a fresh view. A query leaves the view as it is. */
  kind: 'action' | 'query'
  /** Only a type: there is no such value. */
  result?: Output
}

type Declare<Output> = <Input>(argument: v.GenericSchema<Input>) => Call<Input, Output>

export const action =
  <Output = void>(): Declare<Output> =>
  (argument) => ({ argument, kind: 'action' })
export const query =
  <Output = void>(): Declare<Output> =>
  (argument) => ({ argument, kind: 'query' })

export const nothing = v.undefined()
export const text = v.pipe(v.string(), v.maxLength(MAX_TEXT_LENGTH))
export const id = v.pipe(v.string(), v.uuid())
export const index = v.pipe(v.number(), v.safeInteger(), v.minValue(0))
export const bound = v.pipe(index, v.minValue(2), v.maxValue(MAX_BOUND))

export type Calls = Record<string, { argument: v.GenericSchema; result?: unknown }>

export type ArgumentOf<Declared extends Calls[string]> = v.InferOutput<Declared['argument']>
export type ResultOf<Declared extends Calls[string]> =
  Declared extends Call<ArgumentOf<Declared>, infer Output> ? Output : never

/** A function for each of some calls. */
export type HandlersOf<Some extends Calls> = {
  [Name in keyof Some]: (
    argument: ArgumentOf<Some[Name]>,
  ) => ResultOf<Some[Name]> | Promise<ResultOf<Some[Name]>>
}
