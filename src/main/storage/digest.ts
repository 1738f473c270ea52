import * as v from 'valibot'
import { SECTIONS } from '../../shared/vocabulary'
import type { GameRecord } from '../engine/record'
import { countingOf } from '../statistics/counting'
import { date, id, wholeNumber } from './schemas'

const count = wholeNumber(0, Number.MAX_SAFE_INTEGER)

const entries = {
  players: v.array(id),
  tallies: v.array(v.object({ player: id, section: v.picklist(SECTIONS), played: count, won: count })),
  dailies: v.array(v.object({ id, player: id, date, won: v.boolean(), endedAt: count })),
}

export const fileDigestSchema = v.object({ file: v.string(), stamp: v.string(), ...entries })

/** The digest of one history file. It holds for as long as the file has that stamp. */
export type FileDigest = v.InferOutput<typeof fileDigestSchema>

/** The little that play needs to know about some records: who has any, batting figures, and daily results. */
export type Digest = Pick<FileDigest, keyof typeof entries>

export function digestOf(records: readonly GameRecord[]): Digest {
  const tallies = new Map<string, Digest['tallies'][number]>()
  const dailies: Digest['dailies'] = []

  for (const record of records) {
    const { id, player, origin, endedAt } = record
    const { section, inFigures } = countingOf(record)
    const won = record.outcome === 'won'
    if (origin.kind === 'daily') dailies.push({ id, player, date: origin.date, won, endedAt })
    else if (inFigures && record.mode === 'hot-cold') {
      const tally = tallies.get(player + section) ?? { player, section, played: 0, won: 0 }
      tallies.set(player + section, { ...tally, played: tally.played + 1, won: tally.won + Number(won) })
    }
  }
  return {
    players: [...new Set(records.map(({ player }) => player))],
    tallies: [...tallies.values()],
    dailies,
  }
}
