import { expect, test } from 'vitest'
import { chapterStars } from '.'
import { LEVELS, levelId, MOST_GUESSES, pricedPuzzle, type Mix } from '../../shared/puzzles'
import { makePuzzleCode } from '../engine/codes'
import { open, type App } from '../testing/harness'
import { AGAIN, HINT, openPuzzle, play, playPerfectly, todaysPuzzle, UNDO } from '../testing/puzzles'
import { backupOf, restore } from '../testing/stored'
import { FRESH_TRY, PUZZLE_PROGRESS, untried } from './stored'

const starsIn = async (app: App) => (await app.call('ladder')).chapters[1]?.stars

test('par earns three stars, two with a hint or Undo, and a find one; the best stays', async () => {
  const app = open()
  const stars = async (...moves: Parameters<typeof play>[2][]) => [
    (await play(app, 'hearts-1', AGAIN, ...moves)).ending?.stars,
    (await starsIn(app))?.[0],
  ]
  expect(await stars(2)).toEqual([0, 0])
  expect(await stars(1, 1, 2, 3, 4)).toEqual([1, 1])
  expect(await stars(HINT, 1, 2, 3, 4)).toEqual([2, 2])
  expect(await stars(2, UNDO, 1, 2, 3, 4)).toEqual([2, 2])
  expect(await stars(UNDO, 1, 2, 3, 4)).toEqual([3, 3])
  expect(await stars(1, 1, 2, 3, 4)).toEqual([1, 3])
  expect((await app.statistics()).games).toEqual([])
})

test('the first hint is the idea, and the second a number', async () => {
  const app = open()
  expect(await play(app, 'hearts-3', HINT)).toMatchObject({ hasHint: true, remark: null })
  expect((await play(app, 'hearts-3', HINT)).remark).toEqual({ kind: 'hint', guess: 4, keepsPar: true })
})

test('a miss is told only once it shows, with what the guess could leave', async () => {
  const app = open()
  expect((await play(app, 'hearts-3', 5, 1, 2)).miss).toBeNull()
  expect((await play(app, 'hearts-3', 3)).miss).toEqual({
    index: 0,
    guess: 5,
    allowed: 4,
    replies: [
      { reply: 'high', cost: 1, left: [1, 2, 3, 4], score: 5 },
      { reply: 'low', cost: 1, left: [6, 7, 8, 9, 10], score: 4 },
    ],
  })
  expect(await play(app, 'hearts-3', { kind: 'go-back', to: 0 })).toMatchObject({ steps: [], miss: null })
})

test('a guess is previewed only where that is drawn, and the key has only the bands within reach', async () => {
  const app = open()
  const { sortings, bands } = await play(app, 'bands-1')
  expect(sortings[4]).toContainEqual({ guess: 5, reply: 'warm', cost: 1, fitting: [1, 10] })
  expect(bands.at(-1)).toMatchObject({ nearest: 9 })
  expect((await play(app, 'gaps-6')).sortings).toEqual([])
  expect((await play(app, 'warmer-1')).sortings).toEqual([])
  expect((await play(app, 'warmer-1', 2)).sortings).toHaveLength(4)
})

test('what is no guess costs nothing, and a guess may be typed as in any game', async () => {
  const app = open()
  expect(await play(app, 'gaps-1', 'two')).toMatchObject({ steps: [], remark: { kind: 'not-a-number' } })
  expect((await play(app, 'gaps-1', 11)).remark).toEqual({ kind: 'out-of-bounds', digits: '11' })
  expect(app.profile.collection(PUZZLE_PROGRESS).all).toEqual([])
  expect((await play(app, 'gaps-1', ' ٢ ')).steps).toMatchObject([{ guess: 2 }])
  await expect(openPuzzle(app, 'gaps-7')).rejects.toThrow()
})

test('guesses that come at once count in order, and a try has an end', async () => {
  const app = open()
  const move = { kind: 'guess', text: '1' } as const
  const guess = () => app.call('moveInPuzzle', { puzzle: 'runaway-2', move })
  await Promise.all([guess(), guess(), guess()])
  expect((await play(app, 'runaway-2')).steps).toHaveLength(3)
  await Promise.all(Array.from({ length: MOST_GUESSES - 2 }, guess))
  expect(await play(app, 'runaway-2')).toMatchObject({
    score: MOST_GUESSES,
    ending: { kind: 'too-long', stars: 0 },
  })
})

test('a try survives a kill with its hint, and is the one to play next; a finished one is cleared', async () => {
  const app = open()
  await play(app, 'hearts-1', 1, 2, 3, 4)
  const before = await play(app, 'late-4', HINT, 5, 8)
  const again = open(app.folder)
  expect(await play(again, 'late-4')).toEqual(before)
  expect((await play(again, 'hearts-1')).steps).toEqual([])
  expect((await again.call('ladder')).next).toEqual({ chapter: 'late', number: 4 })
})

test('stored replies that cannot have happened are left out', async () => {
  const app = open()
  const turns = [1, 1, 2].map((guess, index) => ({
    guess,
    reply: index === 1 ? ('high' as const) : ('low' as const),
  }))
  const player = (await app.view()).player.id
  app.profile
    .collection(PUZZLE_PROGRESS)
    .put({ ...FRESH_TRY, player, puzzle: 'hearts-1', stars: 0, tries: 1, bestTry: 0, at: 0, turns })
  expect((await play(app, 'hearts-1', 2, 3, 4)).ending?.stars).toBe(3)
})

test('stars belong to the player, merge, and travel in a backup', async () => {
  const app = open()
  const guest = (await app.view()).player.id
  await play(app, 'hearts-1', 1, 2, 3, 4)
  await app.call('addPlayer', 'Ada')
  const ada = (await app.view()).player.id
  expect(await starsIn(app)).toEqual([0, 0, 0, 0, 0, 0])
  await play(app, 'hearts-1', 1, 1, 2, 3, 4)
  await play(app, 'hearts-2', 1, 2, 3, 4, 5, 6)
  await app.call('mergePlayers', { from: guest, into: ada })
  expect(chapterStars(app.profile, ada, 'hearts')).toEqual([3, 1, 0, 0, 0, 0])

  const elsewhere = open()
  await restore(elsewhere, await backupOf(app))
  expect(await starsIn(elsewhere)).toEqual([3, 1, 0, 0, 0, 0])
})

test('a merge keeps the kept player’s half-played puzzle, though the other played it later', async () => {
  const app = open()
  const guest = (await app.view()).player.id
  await play(app, 'hearts-1', 1)
  await play(app, 'hearts-2', 1)
  await app.call('addPlayer', 'Ada')
  await play(app, 'hearts-1', 1, 2, 3, 4)
  await play(app, 'hearts-2', 2)
  await app.call('mergePlayers', { from: (await app.view()).player.id, into: guest })
  expect((await play(app, 'hearts-1')).steps).toMatchObject([{ guess: 1 }])
  expect((await play(app, 'hearts-2')).steps).toMatchObject([{ guess: 1 }])
  expect((await starsIn(app))?.[0]).toBe(3)
})

test('a restore keeps a half-played puzzle, unless the backup has more of the same try', async () => {
  const [home, away] = [open(), open(undefined, '2026-03-02T12:00')]
  await play(home, 'hearts-1', 1)
  await play(home, 'hearts-2', 1)
  const stale = await backupOf(home)
  await restore(away, stale)
  await play(away, 'hearts-1', 2)
  await play(away, 'hearts-2', AGAIN, 2)
  for (const backup of [await backupOf(away), stale]) {
    await restore(home, backup)
    expect((await play(home, 'hearts-1')).steps).toMatchObject([{ guess: 1 }, { guess: 2 }])
    expect((await play(home, 'hearts-2')).steps).toMatchObject([{ guess: 1 }])
  }
})

test('a daily puzzle counts the tries up to its best result', async () => {
  const app = open(undefined, '2027-01-07T23:30')
  const date = '2027-01-07'
  expect(await todaysPuzzle(app)).toMatchObject({ date, chapter: 'bands' })
  expect(await play(app, date)).toMatchObject({ puzzle: { twists: ['bands'] }, par: 2 })
  async function solve() {
    await play(app, date, AGAIN, HINT)
    for (;;) {
      const { remark, ending } = await play(app, date, HINT)
      if (remark?.kind !== 'hint') return ending
      await play(app, date, remark.guess)
    }
  }
  await play(app, date, 1, AGAIN, AGAIN, 1, UNDO, 1)
  expect((await solve())?.best).toEqual({ stars: 2, inTry: 3 })
  expect((await solve())?.best).toEqual({ stars: 2, inTry: 3 })
  expect((await app.call('ladder')).days).toEqual({ [date]: 2 })
})

test('a try that only took hints counts when it is started again', async () => {
  const app = open()
  await play(app, 'price-tags-2', HINT, HINT, AGAIN, AGAIN)
  expect((await playPerfectly(app, 'price-tags-2')).ending?.best).toEqual({ stars: 3, inTry: 2 })
})

test('in the last three levels of One shot, the preview is the first hint', async () => {
  const app = open()
  expect((await play(app, 'bands-3')).sortings).toHaveLength(20)
  for (const id of ['bands-4', 'bands-5', 'bands-6']) {
    expect((await play(app, id)).sortings).toEqual([])
    expect((await play(app, id, HINT)).sortings).not.toEqual([])
  }
})

test('with price tags, the first hint asks about the board as it stands', async () => {
  const app = open()
  const hintAfter = async (id: string, ...moves: Parameters<typeof play>[2][]) =>
    (await play(app, id, ...moves)).boardHint
  expect(await hintAfter('price-tags-4')).toBeNull()
  expect(await hintAfter('price-tags-4', HINT)).toEqual({ kind: 'part', numbers: [1, 2, 3, 4] })
  expect(await hintAfter('price-tags-1', HINT)).toEqual({ kind: 'settle' })
  expect(await hintAfter('price-tags-1', 2)).toEqual({ kind: 'free' })
  const codeOf = (prices: number[], mix: Mix) => makePuzzleCode(pricedPuzzle(prices, mix))
  expect(await hintAfter(codeOf([1, 1, 5, 1, 5], 'hearts'), HINT)).toEqual({
    kind: 'part',
    numbers: [3, 4, 5],
  })
  expect(await hintAfter(codeOf([1, 1, 5, 1, 5, 5], 'hearts'), HINT)).toEqual({
    kind: 'last-heart',
    numbers: [1, 2, 3],
  })
  expect(await hintAfter(codeOf([2, 5, 2, 1, 2, 3], 'late'), HINT)).toEqual({ kind: 'pair', cost: 3 })
})

test('the first star at the last level finishes the ladder, and so does the very last star', async () => {
  const app = open()
  const player = (await app.view()).player.id
  const others = LEVELS.map(levelId).filter((id) => id !== 'hearts-1')
  app.profile.collection(PUZZLE_PROGRESS).put(...others.map((id) => ({ ...untried(player, id), stars: 3 })))
  const remarkAfter = async (...moves: Parameters<typeof play>[2][]) =>
    (await play(app, 'hearts-1', AGAIN, ...moves)).remark
  expect(await remarkAfter(1, 1, 2, 3, 4)).toEqual({ kind: 'ladder-finished', isPerfect: false })
  expect(await remarkAfter(HINT, 1, 2, 3, 4)).toBeNull()
  expect(await remarkAfter(1, 2, 3, 4)).toEqual({ kind: 'ladder-finished', isPerfect: true })
  expect(await remarkAfter(1, 2, 3, 4)).toBeNull()
})

test('a solved daily puzzle opens on its result, whatever was tried since', async () => {
  const app = open(undefined, '2027-01-07T12:00')
  const solved = await playPerfectly(app, '2027-01-07')
  await play(app, '2027-01-07', AGAIN)
  await play(app, 'gaps-1')
  expect(await play(open(app.folder), '2027-01-07')).toEqual(solved)
})

test('the streak counts the days in a row whose puzzles were solved on time', async () => {
  const app = open(undefined, '2027-01-04T12:00')
  const streak = async () => (await todaysPuzzle(app))?.streak
  const elsewhere = open(undefined, '2027-01-06T12:00')
  await playPerfectly(app, '2027-01-04')
  await restore(elsewhere, await backupOf(app))
  app.setClock('2027-01-05T23:59')
  expect(await streak()).toBe(1)
  await play(app, '2027-01-05', 1, UNDO)
  app.setClock('2027-01-06T00:01')
  await playPerfectly(app, '2027-01-05')
  await playPerfectly(app, '2027-01-03')
  await play(app, '2027-01-04', AGAIN, 1)
  expect(await streak()).toBe(2)

  await play(elsewhere, '2027-01-04', 1)
  await restore(elsewhere, await backupOf(app))
  expect((await todaysPuzzle(elsewhere))?.streak).toBe(2)

  app.setClock('2027-01-07T12:00')
  await playPerfectly(app, '2027-01-06')
  expect(await streak()).toBe(0)
})
