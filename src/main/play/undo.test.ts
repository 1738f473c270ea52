import { expect, test, vi } from 'vitest'
import { makeCode } from '../engine/codes'
import { open, type App } from '../testing/harness'

async function afterSlip() {
  const app = open()
  await app.play('hilo', 700, 500)
  const { id } = await app.game()
  await app.call('newGame')
  return { app, id }
}

const givenUp = async (app: App) => (await app.statistics('hilo')).totals.givenUp

test('Undo brings back the game that New Game ended, also after a second slip', async () => {
  const { app, id } = await afterSlip()
  await app.call('newGame')
  expect((await app.shown()).canUndo).toBe(true)
  await app.call('undoNewGame')
  expect(await app.shown()).toMatchObject({
    canUndo: false,
    game: { id, turns: [{ guess: 500 }] },
    announcements: [{ kind: 'reply', guess: 500 }, { kind: 'resumed' }],
  })

  const restarted = open(app.folder)
  expect([(await restarted.game()).id, await givenUp(restarted)]).toEqual([id, 0])
})

test('there is nothing to undo where no guess was counted', async () => {
  const app = open()
  await app.play('hilo', 700)
  await app.call('newGame')
  expect((await app.shown()).canUndo).toBe(false)
})

test.each<[string, (app: App) => unknown]>([
  ['a few seconds', () => vi.advanceTimersByTime(10_000)],
  ['a guess', (app) => app.guess('hilo', 1)],
  ['another screen', async (app) => [await app.call('show', 'settings'), await app.call('show', 'hilo')]],
  ['quitting', (app) => app.service.close()],
])('the offer lapses with %s, and the game is given up once', async (_, lapse) => {
  const { app, id } = await afterSlip()
  await lapse(app)
  await app.call('undoNewGame')
  expect((await app.game()).id).not.toBe(id)
  expect([await givenUp(app), await givenUp(open(app.folder))]).toEqual([1, 1])
})

test('a game that New Game ended behind the question about a code is given up once', async () => {
  const app = open()
  await app.play('hilo', 700, 500)
  await app.call(
    'enterCode',
    makeCode({ mode: 'hilo', bound: 10, chooser: 'fair', secret: 7, lieAt: null, help: true }),
  )
  await app.call('newGame')
  await app.call('answerCodePrompt', true)
  const restarted = open(app.folder)
  expect([(await restarted.game()).bound, await givenUp(restarted)]).toEqual([10, 1])
})

test('after a kill the new game stands, and the old one is given up', async () => {
  const { app } = await afterSlip()
  const restarted = open(app.folder)
  expect([(await restarted.game()).id, await givenUp(restarted)]).toEqual([(await app.game()).id, 1])
})

test('refused input is no move, and leaves the way back open', async () => {
  const { app, id } = await afterSlip()
  await app.guess('hilo', '', 'abc', 5000)
  await app.call('enterCode', 'no code')
  await app.call('beginTyping', (await app.game()).id)
  await app.call('undoNewGame')
  expect([(await app.game()).id, await givenUp(app)]).toEqual([id, 0])
})

test('after Undo, a transcript has each guess once', async () => {
  const app = open()
  app.world.secret = 70
  await app.call('show', 'higher-lower')
  await app.call('giveName', 'Kim')
  await app.guess('higher-lower', 1, 2)
  for (const name of ['newGame', 'newGame', 'undoNewGame'] as const) await app.call(name)
  const { transcript, announcements } = await app.shown()
  expect([...transcript, announcements].map(([first]) => first?.kind)).toEqual([
    'ask-name',
    'greeting',
    'reply',
    'reply',
  ])
})
