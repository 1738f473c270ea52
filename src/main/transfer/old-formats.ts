/**
 * Reads the players and games of format 1, and the games in a backup of format 2. Those had the fields of format 1
 * beside their own, so each default here stands for a field that format 1 did not have.
 */
import * as v from 'valibot'
import { MODE_FACTS } from '../../shared/modes'
import { REPLIES } from '../../shared/vocabulary'
import { flawInRecord, flawInUnfinished } from '../engine/flaws'
import type { Game } from '../engine/game'
import type { GameRecord } from '../engine/record'
import { replyTo } from '../engine/rules'
import { count, id, marks, name, positive, withoutFlaw } from '../storage/fields'
import { newPlayer, type Player } from '../storage/player'
import { gameFields, recordFields, SOURCES, unfinishedFields } from '../storage/schemas'

const oldGame = v.object({
  ...gameFields,
  chooser: v.optional(gameFields.chooser, 'fair'),
  lieAt: v.optional(gameFields.lieAt, null),
  firstHint: v.optional(gameFields.firstHint, null),
  hinted: v.boolean(),
  /** The source, except that an ordinary game against a chooser who is not fair is named after the chooser. */
  origin: v.variant('kind', [
    SOURCES.ordinary,
    SOURCES.set,
    v.object({ ...SOURCES.code.entries, seen: v.optional(v.boolean(), false) }),
    v.object({
      ...SOURCES.daily.entries,
      late: v.optional(v.boolean(), false),
      utcOffset: v.optional(SOURCES.daily.entries.utcOffset, null),
    }),
    v.object({ kind: v.literal('devious') }),
    v.object({ kind: v.literal('liar') }),
  ]),
})

export const oldRecord = withoutFlaw<GameRecord>(
  v.pipe(
    v.object({
      ...oldGame.entries,
      ...recordFields,
      marks: v.nullable(v.object({ ...marks.entries, grading: v.optional(count, 1) })),
      guesses: v.array(positive),
      replies: v.optional(v.array(v.picklist(REPLIES))),
    }),
    v.transform(({ guesses, replies, ...old }) => ({
      ...upgradeGame(old),
      turns: guesses.map((guess, index) => ({
        guess,
        reply: replies?.[index] ?? replyTo(MODE_FACTS[old.mode].rules, guess, old.secret),
      })),
    })),
  ),
  flawInRecord,
)

export const oldUnfinished = withoutFlaw<Game>(
  v.pipe(
    v.object({ ...oldGame.entries, ...unfinishedFields }),
    v.transform((old) => upgradeGame(old)),
  ),
  flawInUnfinished,
)

export const oldPlayer: v.GenericSchema<unknown, Player> = v.pipe(
  v.object({ id, name: v.nullable(name) }),
  v.transform(({ id, name }) => newPlayer(id, name)),
)

type Upgraded<Old> = Omit<Old, 'origin' | 'hinted'> & Pick<Game, 'source' | 'chooser' | 'firstHint'>

function upgradeGame<Old extends v.InferOutput<typeof oldGame>>({
  origin,
  hinted,
  ...old
}: Old): Upgraded<Old> {
  // Format 1 did not keep when a hint was taken, so it counts as taken at the start.
  const firstHint = hinted ? (old.firstHint ?? 0) : null
  return origin.kind === 'devious' || origin.kind === 'liar'
    ? { ...old, firstHint, source: { kind: 'ordinary' }, chooser: origin.kind }
    : { ...old, firstHint, source: origin, chooser: old.chooser }
}
