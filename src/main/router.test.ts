import { randomUUID } from 'node:crypto'
import { expect, test, vi } from 'vitest'
import { CONTRACT, FRAME_CALLS } from '../shared/contract'
import type { Route } from '../shared/route'
import { SCREENS } from '../shared/vocabulary'
import type { FeatureContext } from './feature'
import { listFeatures } from './features'
import { Players } from './players'
import { Router } from './router'
import { open, type App } from './testing/harness'

const LESSON = { screen: 'learn', page: { kind: 'lesson', subject: 'middle' } } as const
const PUZZLE = { screen: 'puzzles', page: { kind: 'puzzle', id: 'hearts-1' } } as const

async function place(app: App) {
  const { route, back } = await app.view()
  return { route, back }
}

test('every call belongs to one feature, and every screen opens', async () => {
  const app = open()
  const { profile } = app
  const players = new Players(profile, randomUUID, Date.now)
  const { all } = listFeatures({ profile, players } as FeatureContext, async () => {})
  const calls = [FRAME_CALLS, ...all.map(({ calls }) => calls)].flatMap(Object.keys)
  expect(calls.sort()).toEqual(Object.keys(CONTRACT).sort())
  expect(all.flatMap(({ screens }) => screens).sort()).toEqual([...SCREENS].sort())
  for (const screen of SCREENS) {
    expect((await app.service.call('show', screen)).view).toMatchObject({ route: { screen } })
  }
})

test('a screen is found as it was left, but not by another player or after a restart', async () => {
  const app = open()
  await app.call('show', LESSON)
  const { screen } = await app.view()
  await app.call('show', PUZZLE)
  await app.call('show', 'learn')
  expect(await app.view()).toMatchObject({ route: LESSON, screen })
  expect((await place(open(app.folder))).route).toEqual({ screen: 'learn' })

  await app.call('addPlayer', 'Ada')
  expect(await app.view()).toMatchObject({ route: { screen: 'learn' }, screen: { session: null } })
  await app.call('show', 'puzzles')
  expect((await place(app)).route).toEqual({ screen: 'puzzles' })
})

test('a retry leads back to the review that it came from, however often it is played', async () => {
  const app = open()
  await app.play('hilo', 750, 500, 999, 750)
  const { id } = await app.game()
  const filter = { section: 'hilo', bound: null, page: 0 } as const
  const review = { screen: 'statistics', page: { kind: 'report', filter, review: id } } as const
  await app.call('show', review)
  await app.call('retry', { game: id, row: 1 })
  await app.call('newGame')
  expect(await app.view()).toMatchObject({ screen: { id: 'retry' }, back: review })

  await app.call('show', review)
  expect(await place(app)).toEqual({ route: review, back: null })
  await app.call('show', 'hilo')
  expect((await app.game()).id).toBe(id)
})

test('a detour lasts while the player stays on its screen', async () => {
  const app = open()
  await app.call('show', 'class')
  await app.call('show', { detour: LESSON })
  await app.call('show', { screen: 'learn', page: { kind: 'home' } })
  expect((await place(app)).back).toEqual({ screen: 'class' })
  await app.call('show', 'daily')
  await app.call('show', 'learn')
  expect((await place(app)).back).toBeNull()
})

test('New Game means what the page makes of it', async () => {
  const app = open()
  const offers = []
  for (const destination of ['hilo', 'daily', 'you-choose', 'learn', 'puzzles', PUZZLE] as const) {
    await app.call('show', destination)
    offers.push((await app.view()).hasNewGame)
  }
  expect(offers).toEqual([true, false, true, false, false, true])

  await app.call('moveInPuzzle', { puzzle: 'hearts-1', move: { kind: 'guess', text: '1' } })
  expect((await app.view()).screen).toMatchObject({ page: { puzzle: { steps: [{ guess: 1 }] } } })
  await app.call('newGame')
  expect((await app.view()).screen).toMatchObject({ page: { puzzle: { steps: [] } } })
})

test('a redirect decides where every move leads', () => {
  const { profile } = open()
  const player = { current: { id: 'ada', name: 'Ada', label: 'Ada' } }
  const redirect = (route: Route): Route => (route.screen === 'learn' ? route : { screen: 'class' })
  const router = new Router(profile.settings, player, { redirect, onLeave: vi.fn() })
  router.show(PUZZLE)
  expect(router.route).toEqual({ screen: 'class' })
  router.show({ detour: LESSON })
  expect([router.route, router.back]).toEqual([LESSON, { screen: 'class' }])
})
