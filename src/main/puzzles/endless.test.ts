import { expect, test } from 'vitest'
import type { PuzzleMove } from '../../shared/puzzle-calls'
import { open, type App } from '../testing/harness'
import { AGAIN, HINT, openPuzzle, play, playPerfectly, UNDO } from '../testing/puzzles'
import { backupOf, restore } from '../testing/stored'
import { ENDLESS } from './endless'

const EASY = 'endless-easy'
const stored = (app: App) => app.profile.collection(ENDLESS).all

/** Solves that many, and leaves a fresh puzzle in hand. */
async function solve(app: App, count: number) {
  for (let solved = 0; solved < count; solved++) {
    app.world.secret += 1001
    await playPerfectly(app, EASY)
    await app.call('nextEndlessPuzzle', 'easy')
  }
  return play(app, EASY)
}

test('a run grows with each flawless puzzle, and a long one suggests the next difficulty', async () => {
  const app = open()
  expect((await solve(app, 4)).endless).toMatchObject({ run: 4, best: 4, harder: null, code: null })
  expect((await playPerfectly(app, EASY)).endless).toMatchObject({ run: 5, best: 5, harder: 'medium' })
  await play(app, EASY, AGAIN)
  expect((await playPerfectly(app, EASY)).endless).toMatchObject({ run: 5 })
  expect((await play(app, 'endless-hard')).endless).toMatchObject({ run: 0, best: 0 })
  expect(stored(app)).toHaveLength(2)
})

test.each<[string, (number | PuzzleMove)[]]>([
  ['a hint', [HINT]],
  ['a hint that Start again clears', [HINT, AGAIN]],
  ['Undo', [1, UNDO]],
  ['a second try', [1, AGAIN]],
  ['a miss', [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]],
])('%s ends the run, and the best stays', async (_, moves) => {
  const app = open()
  await solve(app, 2)
  await play(app, EASY, ...moves)
  expect((await playPerfectly(app, EASY)).endless).toMatchObject({ run: 0, best: 2, runBefore: 2 })
  await app.call('nextEndlessPuzzle', 'easy')
  expect((await solve(app, 1)).endless).toMatchObject({ run: 1, best: 2 })
})

test('a puzzle cannot be skipped, and New Game deals the next only once it is finished', async () => {
  const app = open()
  const before = await solve(app, 1)
  app.world.secret = 77
  await app.call('newGame')
  await app.call('nextEndlessPuzzle', 'easy')
  await play(app, 'endless-medium')
  expect(await play(app, EASY, UNDO, 'no guess', AGAIN)).toEqual(before)
  expect(await play(open(app.folder), EASY)).toEqual(before)

  await playPerfectly(app, EASY)
  await Promise.all([app.call('newGame'), app.call('newGame')])
  const after = await play(app, EASY)
  expect(after).toMatchObject({ steps: [], endless: { run: 2 } })
  expect(after.puzzle).not.toEqual(before.puzzle)
})

test('a twist is unmet until a puzzle that has it is solved', async () => {
  const app = open()
  expect((await play(app, 'endless-hard')).endless?.unmet).toEqual(['price-tags', 'hearts'])
  await playPerfectly(app, 'hearts-1')
  expect((await play(app, 'endless-hard')).endless?.unmet).toEqual(['price-tags'])
  expect((await solve(app, 1)).endless?.unmet).toEqual([])
})

test('a mix that was solved, even with help, is met at every difficulty and after a restore', async () => {
  const app = open()
  await play(app, 'endless-hard', HINT)
  const { endless } = await playPerfectly(app, 'endless-hard')
  await app.call('nextEndlessPuzzle', 'hard')
  expect((await play(app, 'endless-hard')).endless?.unmet).toEqual([])
  expect((await play(app, EASY)).endless?.unmet).toEqual([])

  const [restored, friend] = [open(), open()]
  await restore(restored, await backupOf(app))
  expect((await play(restored, 'endless-hard')).endless?.unmet).toEqual([])
  await playPerfectly(friend, '2027-01-05')
  expect((await play(friend, 'endless-hard')).endless?.unmet).toEqual(['price-tags'])
  await playPerfectly(friend, endless?.code ?? '')
  expect((await play(friend, 'endless-hard')).endless?.unmet).toEqual([])
})

test('a puzzle’s code opens the same puzzle for a friend, outside their run', async () => {
  const { puzzle, endless } = await playPerfectly(open(), 'endless-hard')
  const code = endless?.code ?? ''
  const friend = open()
  await friend.service.receiveCode(`Try ${code.toLowerCase()}!`)
  expect((await friend.view()).route).toEqual({ screen: 'puzzles', page: { kind: 'puzzle', id: code } })
  expect(await playPerfectly(friend, code)).toMatchObject({ puzzle, endless: null, ending: { stars: 3 } })
  expect((await play(open(friend.folder), code)).ending?.stars).toBe(3)
  expect([stored(friend), (await friend.call('ladder')).days]).toEqual([[], {}])
})

test('two computers agree on the later run, however often they are merged', async () => {
  const [home, away] = [open(), open(undefined, '2026-03-02T12:00')]
  await home.call('addPlayer', 'Ada')
  await restore(away, await backupOf(home))
  await away.call('switchPlayer', (await home.view()).player.id)
  await solve(home, 3)
  const stale = await backupOf(home)
  // Only looking at Endless must not outweigh a run.
  await openPuzzle(away, EASY)
  await restore(away, stale)
  expect((await play(away, EASY)).endless).toMatchObject({ run: 3, best: 3 })

  await play(home, EASY, 1)
  await play(away, EASY, HINT)
  await solve(away, 2)
  const latest = await play(away, EASY)
  expect(latest.endless).toMatchObject({ run: 1, best: 3 })
  for (const app of [home, away, home, away]) {
    await restore(app, await backupOf(app === home ? away : home))
    await restore(app, stale)
    expect(await play(app, EASY)).toEqual(latest)
  }
})

test('a merge of players keeps the kept player’s half-played puzzle and run, and the better best', async () => {
  const app = open()
  const guest = (await app.view()).player.id
  await solve(app, 1)
  const { puzzle, steps } = await play(app, EASY, 1)
  await app.call('addPlayer', 'Ada')
  await solve(app, 2)
  await app.call('mergePlayers', { from: (await app.view()).player.id, into: guest })
  expect(await play(app, EASY)).toMatchObject({ puzzle, steps, endless: { run: 1, best: 2 } })
})
