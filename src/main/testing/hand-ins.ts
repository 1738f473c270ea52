/** Hand-ins of made-up pupils, who play a set by the rules. */
import { MODE_FACTS } from '../../shared/modes'
import { LEVELS_IN_CHAPTER } from '../../shared/puzzles'
import { extentOf, numberAt, sizeOf, type Spans } from '../../shared/spans'
import type { Turn } from '../../shared/vocabulary'
import { hiddenIn, tagOf } from '../class/hand-in/dealing'
import type { HandIn } from '../class/hand-in/format'
import type { Chance } from '../engine/chance'
import type { CodedSet } from '../engine/codes'
import { outcomeOf, positionOf } from '../engine/game'
import type { Position } from '../engine/position'
import { replyTo } from '../engine/rules'

export const WEEK_1: CodedSet = {
  mode: 'hilo',
  bound: 100,
  chooser: 'fair',
  games: 3,
  help: false,
  sameNumbers: false,
  holdsFeedback: false,
  lessons: [],
  chapters: [],
  seed: 12345,
}

export type Way = (possible: Spans, position: Position) => number
export const halving = (possible: Spans): number => numberAt(possible, Math.floor((sizeOf(possible) - 1) / 2))
export const counting: Way = (possible) => extentOf(possible)[0]

export const atRandom =
  (chance: Chance): Way =>
  (possible, { fitAll }) => {
    const believed = fitAll?.length ? fitAll : possible
    return numberAt(believed, chance(sizeOf(believed)))
  }

/** For a set whose chooser has a number. Pupils with the same `id` are one player on one run. */
export function handInBy(
  name: string,
  {
    set = WEEK_1,
    way = halving,
    games = set.games,
    id = name,
    lessons = Infinity,
    stars = 3,
    again = '',
  }: Options = {},
): HandIn {
  const runTag = tagOf(`run of ${id}${again}`)
  const played = Array.from({ length: games }, (_, index) => {
    const { secret, lieAt } = hiddenIn(set, runTag, index)
    const turns: Turn[] = []
    while (outcomeOf({ ...set, turns, gaveUp: false }) === null) {
      const position = positionOf({ ...set, turns })
      const guess = way(position.possible, position)
      const reply = replyTo(MODE_FACTS[set.mode].rules, guess, secret ?? 1)
      const isLie = turns.length === lieAt && reply !== 'correct'
      turns.push({ guess, reply: isLie ? (reply === 'low' ? 'high' : 'low') : reply })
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
    lessons: set.lessons.map((_, index) => ({ done: index < lessons ? 4 : 0, steps: 4 })),
    chapters: set.chapters.map(() => Array.from({ length: LEVELS_IN_CHAPTER }, () => stars)),
  }
}

interface Options {
  set?: CodedSet
  way?: Way
  games?: number
  id?: string
  /** Any text makes it another run of the same player. */
  again?: string
  /** How many of the set's lessons are finished. */
  lessons?: number
  /** At every level of the set's chapters. */
  stars?: number
}
