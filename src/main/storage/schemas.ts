/** What stored games must look like. */
import * as v from 'valibot'
import { CHOOSERS, MODES, OUTCOMES, type Source, type SourceOf } from '../../shared/vocabulary'
import { flawInRecord, flawInUnfinished } from '../engine/flaws'
import type { Game } from '../engine/game'
import type { GameRecord } from '../engine/record'
import type { CollectionSpec } from './collection'
import { count, date, id, marks, name, positive, time, turns, wholeNumber, withoutFlaw } from './fields'

const MINUTES_IN_DAY = 24 * 60

/** Null for a source whose games are never stored. */
export const SOURCES = {
  ordinary: v.object({ kind: v.literal('ordinary') }),
  daily: v.object({
    kind: v.literal('daily'),
    date,
    late: v.boolean(),
    utcOffset: v.nullable(wholeNumber(-MINUTES_IN_DAY, MINUTES_IN_DAY)),
    help: v.optional(v.boolean()),
    seen: v.optional(v.boolean()),
  }),
  code: v.object({ kind: v.literal('code'), help: v.boolean(), seen: v.boolean() }),
  set: v.object({ kind: v.literal('set'), code: v.string(), run: id, index: count, help: v.boolean() }),
  lesson: null,
  retry: null,
} satisfies { [Kind in Source['kind']]: v.GenericSchema<SourceOf<Kind>> | null }

const storedSources = Object.values(SOURCES).filter((schema) => schema !== null)

/** What every game has, finished or not, in the data folder and in a backup. */
export const gameFields = {
  id,
  player: id,
  mode: v.picklist(MODES),
  bound: positive,
  chooser: v.picklist(CHOOSERS),
  lieAt: v.nullable(count),
  firstHint: v.nullable(count),
  startedAt: time,
}

export const unfinishedFields = {
  secret: v.nullable(positive),
  turns,
  gaveUp: v.literal(false),
  greeted: v.optional(name),
  greetedPlayer: v.optional(id),
  replaces: v.optional(id),
}

export const recordFields = {
  secret: positive,
  outcome: v.picklist(OUTCOMES),
  endedAt: time,
  marks: v.nullable(marks),
  dropped: v.optional(v.literal(true)),
  repeatOf: v.optional(id),
}

export const recordSchema = withoutFlaw<GameRecord>(
  v.object({ ...gameFields, ...recordFields, turns, source: v.variant('kind', storedSources) }),
  flawInRecord,
)

export const UNFINISHED_GAMES: CollectionSpec<Game> = {
  name: 'unfinished',
  schema: withoutFlaw<Game>(
    v.object({ ...gameFields, ...unfinishedFields, source: v.variant('kind', storedSources) }),
    flawInUnfinished,
  ),
  keyOf: (game) => game.id,
  combine: (ours, theirs) => ({
    ...(theirs.turns.length > ours.turns.length ? theirs : ours),
    firstHint: ours.firstHint ?? theirs.firstHint,
  }),
}
