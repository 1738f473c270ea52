/** Reads a game in a backup of format 2, which had the fields of format 1 beside its own. */
import * as v from 'valibot'
import { CHOOSERS, REPLIES, type ChooserId, type Source } from '../../shared/vocabulary'
import { flawInRecord, flawInUnfinished } from '../engine/flaws'
import type { Game } from '../engine/game'
import type { GameRecord } from '../engine/record'
import { positive, withoutFlaw } from '../storage/fields'
import { truthfulTurns } from '../storage/format-1'
import { gameFields, recordFields, storedSources, unfinishedFields } from '../storage/schemas'

/** The source, except that an ordinary game against a chooser who is not fair is named after the chooser. */
type Origin = Source | { kind: Exclude<ChooserId, 'fair'> }

interface Released {
  origin: Origin
  hinted: boolean
}

type Newer = Pick<Game, 'source' | 'chooser' | 'firstHint'>

const UNFAIR = CHOOSERS.filter((chooser) => chooser !== 'fair')

const fields = {
  ...gameFields,
  origin: v.variant('kind', [...storedSources, v.object({ kind: v.picklist(UNFAIR) })]),
  hinted: v.boolean(),
}

export const recordEntry = withoutFlaw<GameRecord>(
  v.pipe(
    v.object({
      ...fields,
      ...recordFields,
      guesses: v.array(positive),
      replies: v.optional(v.array(v.picklist(REPLIES))),
    }),
    v.transform(({ guesses, replies, ...entry }) => ({
      ...fromEntry(entry),
      turns: truthfulTurns({ ...entry, guesses }).map((turn, index) => ({
        ...turn,
        reply: replies?.[index] ?? turn.reply,
      })),
    })),
  ),
  flawInRecord,
)

export const unfinishedEntry = withoutFlaw<Game>(
  v.pipe(
    v.object({ ...fields, ...unfinishedFields }),
    v.transform((entry) => fromEntry(entry)),
  ),
  flawInUnfinished,
)

function fromEntry<Entry extends Released & Omit<Newer, 'source'>>({
  origin,
  hinted,
  ...others
}: Entry): Omit<Entry, keyof Released> & Newer {
  const firstHint = hinted ? (others.firstHint ?? 0) : null
  return isChooser(origin)
    ? { ...others, firstHint, source: { kind: 'ordinary' }, chooser: origin.kind }
    : { ...others, firstHint, source: origin, chooser: others.chooser }
}

function isChooser(origin: Origin): origin is Exclude<Origin, Source> {
  return UNFAIR.some((chooser) => chooser === origin.kind)
}
