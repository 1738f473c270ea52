/** Brings games from elsewhere to a player. The first attempt counts; a later one is kept, and counts for nothing. */
import { createHash } from 'node:crypto'
import { attemptKeyOf, firstAttempts } from '../engine/counting'
import { giveUp, isWorthKeeping, slotKeyOf, type Game } from '../engine/game'
import { byPrecedence, recordOf, type GameRecord } from '../engine/record'
import { policyOf } from '../engine/sources'
import { distinct } from '../storage/format'
import type { GameStore } from '../storage/game-store'
import { byEnding } from '../storage/log-entries'
import { laterAttemptsIn } from '../storage/summary'
import type { Gain } from '../../shared/views/data'

export type Received = Pick<Gain, 'games' | 'unfinished' | 'laterAttempts' | 'leftOut'>

/** Receiving the same games again changes nothing. */
export function receiveGames(
  store: GameStore,
  player: string,
  records: readonly GameRecord[],
  unfinished: readonly Game[],
): Received {
  if (records.length + unfinished.length === 0)
    return { games: 0, unfinished: 0, leftOut: 0, laterAttempts: 0 }
  const history = store.history(player)
  const before = history.records
  const theirs = records.map((record) => ({ ...record, player }))
  history.addAll(newEndings(before, theirs))
  const games = history.records.length - before.length

  for (const game of store.unfinished(player)) closeIfSpent(store, game)

  const recorded = new Set(history.records.map(({ id }) => id))
  const own = store.unfinished(player)
  const arrivals = unfinished
    .map((game) => ({ ...game, player }))
    .filter((game) => !recorded.has(game.id) && !spentAttempt(store, game))
    .map((game) => place(store, game, own))
  return {
    games,
    unfinished: arrivals.filter((arrival) => arrival === 'placed').length,
    leftOut: arrivals.filter((arrival) => arrival === 'slot-taken').length,
    laterAttempts: laterAttemptsIn(history.records).size - laterAttemptsIn(before).size,
  }
}

/** The games leave their old owner only once they are safe with the new one. */
export function moveGames(store: GameStore, from: string, to: string): void {
  receiveGames(store, to, store.history(from).records, store.unfinished(from))
  for (const game of store.unfinished(from)) closeIfSpent(store, { ...game, player: to })
  if (!store.history(to).log.isSaved) return
  store.unfinishedGames.remove(({ player }) => player === from)
  store.erase(from)
}

/** The ID that a game had when it began, whichever ending this is. */
export function gameIdOf({ id, repeatOf }: GameRecord): string {
  return repeatOf ?? id
}

/** The records to add. Of a game's endings the one that counts has its ID, and each other one an ID made from the ending. */
function newEndings(ours: readonly GameRecord[], theirs: readonly GameRecord[]): GameRecord[] {
  const known = new Set(ours.map(endingOf))
  const fresh = distinct(theirs, endingOf).filter((record) => !known.has(endingOf(record)))
  const firsts = new Map(
    ours.filter(({ repeatOf }) => repeatOf === undefined).map((record) => [record.id, record]),
  )

  return fresh.sort(byEnding).flatMap((record) => {
    const first = firsts.get(gameIdOf(record))
    if (first && byPrecedence(first, record) <= 0) return [asRepeat(record)]
    if (record.repeatOf !== undefined) return [record]
    firsts.set(record.id, record)
    return first ? [asRepeat(first), record] : [record]
  })
}

function endingOf(record: GameRecord): string {
  return `${gameIdOf(record)} ${record.outcome} ${record.turns.map(({ guess }) => guess).join()}`
}

function asRepeat(record: GameRecord): GameRecord {
  const hex = createHash('sha256').update(endingOf(record)).digest('hex')
  const id = hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5')
  return { ...record, id, repeatOf: gameIdOf(record) }
}

/** The record that used up an unfinished game's one attempt, if any did. */
function spentAttempt(store: GameStore, game: Game): GameRecord | undefined {
  if (policyOf(game).newGame !== null) return undefined
  return firstAttempts(store.summary(game.player).attempts).get(attemptKeyOf(game) ?? '')
}

/** Ends it as a later attempt. */
function closeIfSpent(store: GameStore, game: Game): void {
  const first = spentAttempt(store, game)
  if (!first) return
  const endedAt = Math.max(first.endedAt, game.startedAt) + 1
  const givenUp = giveUp(game, () => 0)
  const record = game.turns.length > 0 && recordOf(givenUp, endedAt)
  if (record) store.history(game.player).addAll([record])
  else store.discard(game.id)
}

/** An unfinished game takes its slot unless the player has got further, or has another game going there. */
function place(store: GameStore, game: Game, own: readonly Game[]): 'placed' | 'known' | 'slot-taken' {
  const same = own.find(({ id }) => id === game.id)
  if (same) {
    store.unfinishedGames.absorb([game])
    return game.turns.length > same.turns.length ? 'placed' : 'known'
  }
  const rivals = own.filter((each) => slotKeyOf(each) === slotKeyOf(game))
  if (rivals.length > 0 && !isWorthKeeping(game)) return 'known'
  if (rivals.some(isWorthKeeping)) return 'slot-taken'
  for (const { id } of rivals) store.discard(id)
  store.save(game)
  return 'placed'
}
