import { describe, expect, test } from 'vitest'
import { contains, numbersIn } from '../../shared/spans'
import { ANIMALS, GUESSERS, MATCH_GAMES, type MatchSetup, type Seat } from '../../shared/together-calls'
import type { MatchView } from '../../shared/views/together'
import { drawItem, drawNumber, type Chance } from '../engine/chance'
import { seededChance, upTo } from '../testing/chance'
import { open, type App } from '../testing/harness'
import { backupOf } from '../testing/stored'
import { STRATEGIES, withGuess, withNewRound, withSecret, type Match } from './match'
import { matchView } from './match-view'

const seat = (animal: Seat['animal'], changes: Partial<Seat> = {}): Seat => ({
  animal,
  name: '',
  guesser: 'person',
  bound: 20,
  ...changes,
})
const TWO: MatchSetup = {
  game: 'find',
  seats: [seat('cat'), seat('rabbit')],
  peopleHide: false,
  bombBound: 20,
}

describe('in 150 random matches', () => {
  function randomSetup(chance: Chance): MatchSetup {
    const bound = () => drawItem([10, 11, 20, 37, 100], chance)
    return {
      game: drawItem(MATCH_GAMES, chance),
      seats: ANIMALS.slice(0, 2 + chance(5)).map((animal) =>
        seat(animal, { guesser: drawItem(GUESSERS, chance), bound: bound() }),
      ),
      peopleHide: chance(2) === 0,
      bombBound: bound(),
    }
  }

  function moved(match: Match, { phase }: MatchView, chance: Chance): Match {
    if (phase.kind === 'hiding') return withSecret(match, phase.seat.index, 1 + chance(phase.seat.bound))
    if (phase.kind !== 'guessing') return withNewRound(match, chance)
    const { guesser, possible } = phase.seat
    return withGuess(match, (guesser === 'person' ? drawNumber : STRATEGIES[guesser])(possible, chance))
  }

  /** Each match as its steps. People pick any number that is still possible. */
  const MATCHES = upTo(150).map((seed) => {
    const chance = seededChance(seed * 7919)
    const steps: { match: Match; view: MatchView }[] = []
    let match = withNewRound({ setup: randomSetup(chance), rounds: [] }, chance)
    while (steps.length < 3000) {
      const view = matchView(match, 'id')
      steps.push({ match, view })
      if (view.phase.kind === 'match-over') break
      match = moved(match, view, chance)
    }
    return steps
  })
  const STEPS = MATCHES.flat()
  const ROUND_ENDS = STEPS.filter(({ view }) => view.phase.kind.endsWith('-over'))

  test('every reply is true', () => {
    for (const { view, match } of ROUND_ENDS) {
      expect(view.seats.map(({ secret }) => secret)).toEqual(match.rounds.at(-1)?.secrets)
      for (const { turns, secret, possible } of view.seats) {
        const truths = turns.map(
          ({ guess }) => ['low', 'correct', 'high'][Math.sign(guess - Number(secret)) + 1],
        )
        expect(turns.map(({ reply }) => reply)).toEqual(truths)
        expect(contains(possible, Number(secret))).toBe(true)
      }
    }
  })

  test('turns are equal, and the first turn rotates', () => {
    for (const { view } of ROUND_ENDS.filter(({ view }) => view.game === 'find'))
      expect(new Set(view.seats.map(({ turns }) => turns.length)).size).toBe(1)
    for (const { view } of STEPS)
      if (view.phase.kind === 'guessing' && !view.latest)
        expect(view.phase.seat.index).toBe((view.round - 1) % view.seats.length)
  })

  test('a match ends just when a seat has three points and the lead', () => {
    for (const steps of MATCHES) {
      let points: number[] = []
      for (const { view } of steps.filter(({ view }) => view.phase.kind.endsWith('-over'))) {
        points = view.seats.map(
          ({ index, hasHit }) => (points[index] ?? 0) + Number(view.game === 'find' ? hasHit : !hasHit),
        )
        expect(view.seats.map((each) => each.points)).toEqual(points)
        const [most = 0, next = 0] = points.toSorted((one, other) => other - one)
        const winner = view.phase.kind === 'match-over' ? view.phase.winner.index : null
        expect(winner).toBe(most >= 3 && most > next ? points.indexOf(most) : null)
      }
      expect(steps.at(-1)?.view.phase.kind).toBe('match-over')
    }
  })

  test('until a round is over, the view is the same for any numbers that fit the replies', () => {
    const open = STEPS.filter(({ view }, index) => index % 5 === 0 && !view.phase.kind.endsWith('-over'))
    for (const { match, view } of open) {
      const { secrets = [], guesses = [] } = match.rounds.at(-1) ?? {}
      const others = secrets.map(
        (secret, index) =>
          secret &&
          (numbersIn(view.seats[index]?.possible ?? []).find((number) => number !== secret) ?? secret),
      )
      const twin = { ...match, rounds: match.rounds.with(-1, { secrets: others, guesses }) }
      expect(JSON.stringify(matchView(twin, 'id'))).toBe(JSON.stringify(view))
    }
  })

  test('no two steps of a match have one name', () => {
    for (const steps of MATCHES) expect(new Set(steps.map(({ view }) => view.step)).size).toBe(steps.length)
  })
})

async function screenOf(app: App) {
  const { screen } = await app.view()
  if (screen.kind !== 'together') throw new Error(`The screen is ${screen.kind}`)
  return screen
}
const matchOf = async (app: App) =>
  (await screenOf(app)).match ?? Promise.reject(new Error('There is no match'))

/** Every number that HiLo hides is 13. */
async function started(changes: Partial<MatchSetup> = {}) {
  const app = open()
  app.world.secret = 13
  await app.call('show', 'together')
  await app.call('startMatch', { ...TWO, ...changes })
  return app
}

async function guess(app: App, text: string | number) {
  return app.call('guessInMatch', { step: (await matchOf(app)).step, text: String(text) })
}

test('a number that is ruled out, or is none, is refused at no cost', async () => {
  const app = await started()
  for (const number of [10, 3, 16, 4]) await guess(app, number)
  const before = await matchOf(app)
  expect(await guess(app, 7)).toMatchObject({ kind: 'ruled-out', by: { guess: 10, reply: 'low' } })
  expect(await guess(app, 16)).toMatchObject({ kind: 'ruled-out', by: { guess: 16, reply: 'high' } })
  expect(await guess(app, 21)).toEqual({ kind: 'out-of-bounds', digits: '21' })
  expect(await guess(app, 'cat')).toEqual({ kind: 'not-a-number' })
  expect(await matchOf(app)).toEqual(before)
})

test('a doubled call spends one turn, and nobody guesses for the computer', async () => {
  const app = await started({ seats: [seat('cat'), seat('dog'), seat('fish', { guesser: 'halves' })] })
  const { step } = await matchOf(app)
  for (const text of ['10', '10']) await app.call('guessInMatch', { step, text })
  await app.call('playComputerTurn', (await matchOf(app)).step)
  for (const number of [5, 6]) await guess(app, number)
  await app.call('playComputerTurn', (await matchOf(app)).step)
  const guesses = (await matchOf(app)).seats.map(({ turns }) => turns.map((turn) => turn.guess))
  expect(guesses).toEqual([[10], [5], [10]])
})

test('each person hides the next seat’s number, and the computer hides its own share', async () => {
  const seats = [seat('cat'), seat('dog', { bound: 10, guesser: 'counts' }), seat('fish')]
  const app = await started({ seats, peopleHide: true })
  const hide = async (text: string) => app.call('hideNumber', { step: (await matchOf(app)).step, text })
  expect((await matchOf(app)).phase).toMatchObject({ hider: { index: 2 }, seat: { index: 0 } })
  await hide('17')
  expect((await matchOf(app)).phase).toMatchObject({ hider: { index: 0 }, seat: { index: 1 } })
  expect([await hide('11'), await hide('９')]).toEqual([false, true])
  await guess(app, 17)
  await app.call('playComputerTurn', (await matchOf(app)).step)
  await guess(app, 1)
  expect((await matchOf(app)).seats.map(({ secret }) => secret)).toEqual([17, 9, 13])
})

test('the end shows the longest round, and New Game is then a rematch', async () => {
  const app = await started({ seats: [seat('cat'), seat('dog', { bound: 100 })] })
  for (const round of [
    [13, 1],
    [50, 10, 25, 15, 12, 13],
    [13, 1],
  ]) {
    expect((await app.view()).hasNewGame).toBe(false)
    await app.call('nextRound', (await matchOf(app)).step)
    for (const number of round) await guess(app, number)
  }
  expect((await matchOf(app)).phase).toMatchObject({
    winner: { animal: 'cat' },
    longest: {
      round: 2,
      left: [
        [20, 10, 4, 1],
        [100, 49, 24, 12],
      ],
    },
  })
  await app.call('newGame')
  expect(await matchOf(app)).toMatchObject({ round: 1, seats: [{ points: 0 }, { points: 0, bound: 100 }] })
})

test('a match belongs to the computer, and its set-up outlasts it', async () => {
  const app = await started({ game: 'bomb', seats: [seat('cat', { name: ' Red  team ' }), seat('dog')] })
  await guess(app, 13)
  const match = await matchOf(app)
  await app.call('addPlayer', 'Sam')
  expect(await matchOf(app)).toEqual(match)
  expect(JSON.stringify(await backupOf(app))).not.toContain('Red team')

  const restarted = open(app.folder)
  expect(await matchOf(restarted)).toEqual(match)
  await restarted.call('endMatch', match.step)
  expect(await screenOf(open(app.folder))).toMatchObject({
    match: null,
    setup: { game: 'bomb', seats: [{ name: 'Red team' }, { name: '' }] },
  })
})
