/** Hand-ins of made-up pupils, who play a set by the rules. */
import { MODE_FACTS } from '../../shared/modes'
import { extentOf, numberAt, sizeOf, type Spans } from '../../shared/spans'
import type { Turn } from '../../shared/vocabulary'
import { hiddenIn, tagOf } from '../class/dealing'
import type { HandIn } from '../class/hand-in'
import type { CodedSet } from '../engine/codes'
import { outcomeOf, positionOf } from '../engine/game'
import { replyTo } from '../engine/rules'

export const WEEK_1: CodedSet = {
  mode: 'hilo',
  bound: 100,
  chooser: 'fair',
  games: 3,
  help: false,
  sameNumbers: false,
  seed: 12345,
}

export type Way = (possible: Spans) => number
export const halving: Way = (possible) => numberAt(possible, Math.floor((sizeOf(possible) - 1) / 2))
export const counting: Way = (possible) => extentOf(possible)[0]

/** For a set with the fair chooser. Pupils with the same `id` are one player on one run. */
export function handInBy(
  name: string,
  { set = WEEK_1, way = halving, games = set.games, id = name }: Options = {},
): HandIn {
  const runTag = tagOf(`run of ${id}`)
  const played = Array.from({ length: games }, (_, index) => {
    const secret = hiddenIn(set, runTag, index).secret ?? 1
    const turns: Turn[] = []
    while (outcomeOf({ ...set, turns, gaveUp: false }) === null) {
      const guess = way(positionOf({ ...set, turns }).possible)
      turns.push({ guess, reply: replyTo(MODE_FACTS[set.mode].rules, guess, secret) })
    }
    return { turns, firstHint: null, minutes: 2 * index + 1 }
  })
  return {
    set,
    name,
    playerTag: tagOf(id),
    runTag,
    attempt: 1,
    started: Date.UTC(2026, 2, 1, 9) / 60_000,
    games: played,
  }
}

interface Options {
  set?: CodedSet
  way?: Way
  games?: number
  id?: string
}
