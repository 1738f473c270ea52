import { expect, test } from 'vitest'
import type { ScreenView } from '../../shared/views/app'
import type { Reply } from '../../shared/vocabulary'
import { replyTo } from '../engine/rules'
import { upTo } from '../testing/chance'
import { answer, type AskCoach } from '../coach/questions'
import type { FeatureContext } from '../feature'
import type { StoredYouChoose } from '../storage/you-choose'
import { open, type App } from '../testing/harness'
import { backupOf, restore } from '../testing/stored'
import { createYouChoose } from './you-choose'

async function begun(mayLie: boolean) {
  const app = open()
  await app.call('show', 'you-choose')
  await app.call('changeSettings', { youChooseMayLie: mayLie })
  await app.call('newGame')
  return app
}

async function stage(app: App) {
  const { screen } = await app.view()
  if (screen.kind !== 'you-choose' || !screen.game) throw new Error('There is no game')
  return screen.game.stage
}

/** The reply for a number, turned round if `lies`. */
function replyFor(guess: number, number: number, lies: boolean): Reply {
  const truth = replyTo('high-low', guess, number)
  return !lies || truth === 'correct' ? truth : truth === 'low' ? 'high' : 'low'
}

test('a clash points to the replies that clash, and Undo mends it', async () => {
  const app = await begun(false)
  for (const reply of ['low', 'high', 'high', 'high', 'high', 'high'] as const)
    await app.call('replyToGuess', reply)
  expect(await stage(app)).toEqual({
    kind: 'clash',
    turns: [
      { guess: 50, reply: 'low' },
      { guess: 51, reply: 'high' },
    ],
  })
  await app.call('undoReply')
  await app.call('replyToGuess', 'correct')
  expect(await stage(app)).toEqual({ kind: 'found', number: 51, lie: null })
  expect((await app.statistics()).games).toEqual([])
})

test.each([
  [false, [0], 0],
  [true, [0, 1], 1],
])(
  'told the number, it finds the slip and one call corrects it (may lie: %s)',
  async (mayLie, falseTurns, index) => {
    const app = await begun(mayLie)
    async function replyUntilStopped(wrong: number[]) {
      for (let turn = 0, now = await stage(app); now.kind === 'asking'; turn++, now = await stage(app)) {
        await app.call('replyToGuess', replyFor(now.question.guess, 7, wrong.includes(turn)))
      }
    }
    await replyUntilStopped(falseTurns)
    expect((await stage(app)).kind).toBe('clash')
    expect(await app.call('findFalseReply', '101')).toBeNull()
    expect(await app.call('findFalseReply', ' 7 ')).toMatchObject({ index, reply: 'low', truth: 'high' })

    await app.call('correctReply', { index, reply: 'high' })
    await replyUntilStopped([])
    expect(await stage(app)).toMatchObject({ kind: 'found', number: 7, lie: mayLie ? { index: 0 } : null })
  },
)

test('at 1 to 100 it finds every number within par and names the lie, wherever that is', async () => {
  const { settings, player } = await (await begun(true)).view()
  const players = { current: player, preferences: settings }
  // In memory, since ten thousand replies would take a minute to save.
  let saved: StoredYouChoose | undefined
  const games = { get: () => saved, put: (game: StoredYouChoose) => void (saved = game) }
  const coach: AskCoach = async (name, ...args) => answer(name, args)
  const context = { profile: { collection: () => games }, players, coach, now: Date.now }
  const feature = createYouChoose(context as unknown as FeatureContext)
  const route = { screen: 'you-choose' } as const
  const { handlers } = feature
  const newGame = () => feature.newGame?.(route)?.()
  const view = async () => (await feature.view?.(route)) as Extract<ScreenView, { kind: 'you-choose' }>

  for (const number of upTo(100)) {
    for (const lieAt of upTo(10, 0)) {
      newGame()
      let { game } = await view()
      for (; game?.stage.kind === 'asking'; { game } = await view()) {
        await handlers.replyToGuess(replyFor(game.stage.question.guess, number, game.turns.length === lieAt))
      }
      const guesses = game?.turns.length ?? Infinity
      expect(guesses).toBeLessThanOrEqual(10)
      expect(game?.stage).toMatchObject({ number, lie: lieAt < guesses - 1 ? { index: lieAt } : null })
    }
  }
})

test('Undo brings back the replies that New Game wiped, until the new game has one', async () => {
  const app = await begun(false)
  await app.call('replyToGuess', 'low')
  for (const name of ['newGame', 'newGame', 'undoReply'] as const) await app.call(name)
  expect(await stage(app)).toMatchObject({ question: { guess: 75 } })

  await app.call('newGame')
  await app.call('replyToGuess', 'high')
  for (const name of ['undoReply', 'undoReply'] as const) await app.call(name)
  expect(await stage(app)).toMatchObject({ question: { guess: 50 } })
})

test('a restart keeps the way back from New Game, and the slip that was corrected', async () => {
  const app = await begun(true)
  await app.call('replyToGuess', 'low')
  await app.call('newGame')
  const second = open(app.folder)
  await second.call('undoReply')
  await second.call('correctReply', { index: 0, reply: 'correct' })
  expect((await open(app.folder).view()).screen).toMatchObject({
    game: { stage: { kind: 'found', lie: null }, corrected: { reply: 'low' } },
  })
})

test('of two copies of a game the later one is kept', async () => {
  const app = await begun(false)
  const stale = await backupOf(app)
  await app.call('replyToGuess', 'low')
  const other = open()
  await other.call('show', 'you-choose')
  for (const backup of [stale, await backupOf(app), stale]) await restore(other, backup)
  expect(await stage(other)).toMatchObject({ question: { guess: 75 } })
})
