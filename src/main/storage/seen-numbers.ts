/** Tells whether a player already knows a game's number, which makes playing it no first attempt. */
import * as v from 'valibot'
import { chooserOf } from '../engine/choosers'
import { attemptKeyOf, countingOf } from '../engine/counting'
import type { Game } from '../engine/game'
import type { CollectionSpec } from './collection'
import { id } from './fields'
import type { Profile } from './profile'

/** For each player, the attempt keys of the Dailies and codes whose records Reset has erased. */
export const SEEN_NUMBERS: CollectionSpec<{ player: string; keys: string[] }> = {
  name: 'seenNumbers',
  schema: v.object({ player: id, keys: v.array(v.string()) }),
  keyOf: ({ player }) => player,
  combine: (ours, theirs) => ({ ...ours, keys: [...new Set([...ours.keys, ...theirs.keys])].sort() }),
}

export function hasSeenNumber(profile: Profile, game: Game): boolean {
  const kept = profile.collection(SEEN_NUMBERS).get(game.player)?.keys ?? []
  return [...kept, ...keysInRecords(profile, game.player)].some((key) => key === attemptKeyOf(game))
}

/** Call this before a player's records are erased. */
export function keepSeenNumbers(profile: Profile, player: string): void {
  const keys = keysInRecords(profile, player)
  if (keys.length > 0) profile.collection(SEEN_NUMBERS).absorb([{ player, keys }])
}

/** Notes it in each unfinished game whose number is known from before a reset. A merge can bring such a game. */
export function noteSeenNumbers(profile: Profile): void {
  for (const game of profile.games.unfinishedGames.all) {
    const { player, source } = game
    const keys = profile.collection(SEEN_NUMBERS).get(player)?.keys ?? []
    if ((source.kind === 'daily' || source.kind === 'code') && keys.includes(attemptKeyOf(game) ?? ''))
      profile.games.save({ ...game, source: { ...source, seen: true } })
  }
}

/** The latest game of each kind counts as its code. An older one may have had the number by chance. */
function keysInRecords(profile: Profile, player: string): string[] {
  const { attempts, recent } = profile.games.summary(player)
  const latestOfEachKind = new Map(recent.map((record) => [countingOf(record).section, record])).values()
  const asCodes = [...latestOfEachKind]
    .filter((record) => chooserOf(record).fixesNumber)
    .map((record) => ({ ...record, source: { kind: 'code', help: true, seen: false } as const }))
  return [...new Set([...attempts, ...asCodes].flatMap((game) => attemptKeyOf(game) ?? []))].sort()
}
