/** A game as a backup holds it: the fields of format 1 with their meanings, and those added since. */
import * as v from 'valibot'
import { MODE_FACTS } from '../../shared/modes'
import { CHOOSERS, OUTCOMES, REPLIES, type ChooserId, type Source } from '../../shared/vocabulary'
import { flawInRecord, flawInUnfinished } from '../engine/flaws'
import type { Game } from '../engine/game'
import type { GameRecord } from '../engine/record'
import { falseReplies } from '../engine/rules'
import { count, grades, id, positive, skill, time, withoutFlaw } from '../storage/fields'
import { truthfulTurns } from '../storage/format-1/upgrade'
import { gameFields, storedSources, unfinishedFields } from '../storage/schemas'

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
      secret: positive,
      guesses: v.array(positive),
      replies: v.optional(v.array(v.picklist(REPLIES))),
      outcome: v.picklist(OUTCOMES),
      endedAt: time,
      marks: v.nullable(v.object({ grading: count, skill, grades })),
      dropped: v.optional(v.literal(true)),
      repeatOf: v.optional(id),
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

export function originOf({ source, chooser }: Pick<Game, 'source' | 'chooser'>): Origin {
  return source.kind === 'ordinary' && chooser !== 'fair' ? { kind: chooser } : source
}

export function toEntry<Some extends Newer>({ source, ...others }: Some): Omit<Some, 'source'> & Released {
  return {
    ...others,
    origin: originOf({ source, chooser: others.chooser }),
    hinted: others.firstHint !== null,
  }
}

/** Replies are written only where they do not follow from the number. */
export function toRecordEntry({ turns, ...record }: GameRecord): object {
  const hasLie = falseReplies(MODE_FACTS[record.mode].rules, turns, record.secret).length > 0
  return {
    ...toEntry(record),
    guesses: turns.map(({ guess }) => guess),
    ...(hasLie && { replies: turns.map(({ reply }) => reply) }),
  }
}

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
