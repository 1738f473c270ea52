/** Arbitrary games and sets, of every kind that a code can hold. */
import fc from 'fast-check'
import { LESSONS } from '../../shared/learn'
import { MODE_FACTS } from '../../shared/modes'
import { CHAPTERS } from '../../shared/puzzles'
import { MODES } from '../../shared/vocabulary'
import { LIE_PLACES, SET_SEEDS, type CodedGame, type CodedSet } from '../engine/codes'

type Setup = Pick<CodedGame, 'mode' | 'bound' | 'chooser' | 'help'>

function setupsOf(chooser: Setup['chooser'], modes: readonly Setup['mode'][], limits = [1000, 5e6, 1e9]) {
  return fc.constantFrom(...modes).chain((mode): fc.Arbitrary<Setup> => {
    const [min, max] = MODE_FACTS[mode].bounds
    return fc.record({
      mode: fc.constant(mode),
      chooser: fc.constant(chooser),
      bound: fc.oneof(...limits.map((limit) => fc.integer({ min, max: Math.min(max, limit) }))),
      help: fc.boolean(),
    })
  })
}

const setups = fc.oneof(
  setupsOf('fair', MODES),
  setupsOf('devious', ['hilo', 'hot-cold']),
  setupsOf('liar', ['hilo'], [1000]),
)

export const codedGames: fc.Arbitrary<CodedGame> = setups.chain((setup) =>
  fc
    .record({
      secret: setup.chooser === 'devious' ? fc.constant(null) : fc.integer({ min: 1, max: setup.bound }),
      lieAt: setup.chooser === 'liar' ? fc.option(fc.nat(LIE_PLACES - 1)) : fc.constant(null),
    })
    .map((deal) => ({ ...setup, ...deal })),
)

export const codedSets: fc.Arbitrary<CodedSet> = fc
  .tuple(setups, fc.integer({ min: 1, max: 10 }), fc.boolean(), fc.nat(SET_SEEDS - 1))
  .map(([setup, games, sameNumbers, seed]) => ({
    ...setup,
    games,
    sameNumbers,
    seed,
    holdsFeedback: false,
    lessons: [],
    chapters: [],
  }))

/** Those that only version 3 can hold. */
export const setsWithTasks: fc.Arbitrary<CodedSet> = fc
  .tuple(
    codedSets,
    fc.record({
      games: fc.nat(10),
      holdsFeedback: fc.boolean(),
      lessons: fc.subarray([...LESSONS]),
      chapters: fc.subarray([...CHAPTERS]),
    }),
  )
  .filter(
    ([, { games, holdsFeedback, lessons, chapters }]) =>
      lessons.length + chapters.length > 0 || (holdsFeedback && games > 0),
  )
  .map(([set, tasks]) => ({ ...set, ...tasks }))
