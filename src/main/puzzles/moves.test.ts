/** Seeded play through every level, a week of daily puzzles, and each mix. */
import { describe, expect, test } from 'vitest'
import type { PuzzleMove } from '../../shared/puzzle-calls'
import { levelId, LEVELS, MIXES, pricedPuzzle, type Puzzle, type PuzzleTurn } from '../../shared/puzzles'
import { drawItem } from '../engine/chance'
import { makePuzzleCode } from '../engine/codes'
import { addDays } from '../engine/daily'
import { replyTo } from '../engine/rules'
import { seededChance, upTo } from '../testing/chance'
import { Adviser } from './adviser'
import { makeMove, type PuzzleState } from './moves'
import { viewOf } from './puzzle-view'
import { solve } from './questions'
import { untried } from './stored'

const adviser = new Adviser(async (name, ...args) => solve(name, args))
const PUZZLES = [
  ...LEVELS.map(levelId),
  ...upTo(7).map((day) => addDays('2027-03-01', day)),
  ...MIXES.map((mix) => makePuzzleCode(pricedPuzzle([3, 1, 4, 3, 3, 3, 1, 4, 5], mix))),
]

async function openPuzzle(id: string, seed: number) {
  const progress = untried('', id)
  const state: PuzzleState = {
    puzzle: await adviser.puzzleOf(id),
    progress,
    adviser,
    chance: seededChance(seed),
  }
  async function move(move: PuzzleMove) {
    const { change, remark } = await makeMove(state, move)
    state.progress = { ...state.progress, ...change }
    return { ...(await viewOf(state, [])), remark }
  }
  async function hint() {
    const { remark } = await move({ kind: 'hint' })
    return remark?.kind === 'hint' ? remark : Promise.reject(new Error('There is no hint'))
  }
  const guess = (number: number) => move({ kind: 'guess', text: String(number) })
  return { ...state, hint, guess, view: await move({ kind: 'hint' }) }
}

/** Where the number can be after some replies, worked out from the rules as they are told to the player. */
function placesAfter({ twists, bound, among = upTo(bound) }: Puzzle, turns: PuzzleTurn[]): number[] {
  const chapter = twists.at(-1) ?? ''
  return turns.reduce<number[]>(
    (places, { guess, reply }, index) => {
      const before = turns[index - 1]?.guess
      const truth = (secret: number) => {
        if (secret === guess || !['warmer', 'late'].includes(chapter))
          return replyTo(chapter === 'bands' ? 'hot-cold' : 'high-low', guess, secret)
        if (!before) return 'wrong'
        if (chapter === 'late') return `was-${replyTo('high-low', before, secret)}`
        return ['warmer', 'as-far', 'colder'][
          Math.sign(Math.abs(guess - secret) - Math.abs(before - secret)) + 1
        ]
      }
      const fitting = places.filter((secret) => truth(secret) === reply)
      if (chapter !== 'runaway' || reply === 'correct') return fitting
      return upTo(bound).filter((place) => fitting.some((from) => Math.abs(from - place) === 1))
    },
    [...among],
  )
}

describe.for(PUZZLES)('%s', (id) => {
  test('following the hints reaches par', async () => {
    for (const seed of upTo(2)) {
      const play = await openPuzzle(id, seed * 7919)
      let { view } = play
      while (!view.ending) view = await play.guess((await play.hint()).guess)
      expect([view.ending.kind, view.score, view.miss]).toEqual(['par', view.par, null])
    }
  })

  test('every reply is true of some number, and par that is lost never comes back', async () => {
    for (const seed of upTo(3)) {
      const play = await openPuzzle(id, seed * 104_729)
      let { view } = play
      let lostAt: number | undefined
      while (!view.ending) {
        const { guess, keepsPar } = await play.hint()
        if (!keepsPar) lostAt ??= view.steps.length - 1
        expect(keepsPar).toBe(lostAt === undefined)
        const left = view.possible.length
        const choices = [
          guess,
          guess,
          drawItem(view.possible, play.chance),
          1 + play.chance(play.puzzle.bound),
        ]
        view = await play.guess(drawItem(choices, play.chance))
        expect(view.possible).toEqual(placesAfter(play.puzzle, view.steps))
        expect(view.possible).not.toEqual([])
        if (view.steps.at(-1)?.reply === 'correct') expect(left).toBe(1)
      }
      if (view.ending.kind === 'lost') lostAt ??= view.steps.length - 1
      expect([view.ending.kind === 'par', view.miss?.index]).toEqual([lostAt === undefined, lostAt])
    }
  })
})
