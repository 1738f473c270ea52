import { describe, expect, test } from 'vitest'
import { makeCode } from '../engine/codes'
import { replyTo } from '../engine/rules'
import { open } from '../testing/harness'

test('no view holds the secret until the game is over', async () => {
  const app = open()
  await app.call('setBound', { name: 'hiloBound', text: '1,000,000,000' })
  await app.play('hilo', 918_273_645, 5, 999_999_999)
  await app.call('hint', 'hilo')
  const { id, code } = await app.game()
  expect(JSON.stringify(await app.view())).not.toContain('918273645')
  expect([code, await app.call('review', id)]).toEqual([null, null])

  await app.call('giveUp', 'hilo')
  expect((await app.game()).secret).toBe(918_273_645)
})

test('refused text costs no guess, and a repeat counts with a note', async () => {
  const app = open()
  await app.play('hot-cold', 40, 10)
  await app.guess('hot-cold', 'ten', '51', '0', ' 10 ')
  expect((await app.game()).guessesRemaining).toBe(6)
  expect((await app.table()).announcements).toEqual([
    { kind: 'reply', guess: 10, reply: 'icy', repeated: true },
  ])
})

test('a changed bound waits for the next game', async () => {
  const app = open()
  await app.play('hilo', 700)
  await app.call('setBound', { name: 'hiloBound', text: '10' })
  await app.guess('hilo', 700)
  expect(await app.game()).toMatchObject({ bound: 1000, outcome: 'won' })
  await app.call('newGame')
  expect((await app.game()).bound).toBe(10)
})

test('each player’s game in each mode is back after a restart', async () => {
  const app = open()
  await app.play('hilo', 700, 500, 500)
  await app.call('hint', 'hilo')
  await app.play('hot-cold', 7, 20)
  await app.call('addPlayer', 'Sam')
  await app.call('giveName', 'Sam')
  await app.guess('higher-lower', 50)
  await app.guess('daily', 1)
  await app.call('show', 'you-choose')
  await app.call('newGame')
  await app.call('replyToGuess', 'low')

  async function everything(of: typeof app) {
    const seen = []
    for (const { id } of (await of.view()).players) {
      await of.call('switchPlayer', id)
      for (const screen of ['hilo', 'higher-lower', 'hot-cold', 'daily', 'you-choose'] as const) {
        await of.call('show', screen)
        const view = (await of.view()).screen
        if (view.kind === 'you-choose' && view.game) seen.push(view)
        if (view.kind === 'play' && view.game?.turns.length)
          seen.push([view.game, view.announcements, view.transcript])
      }
    }
    return seen
  }
  const before = await everything(app)
  expect(before).toHaveLength(5)
  expect(await everything(open(app.folder))).toEqual(before)
})

describe('Play as', () => {
  test('is not offered for the player’s own name in another form', async () => {
    const app = open()
    await app.call('addPlayer', 'Zoë')
    await app.call('show', 'higher-lower')
    await app.call('giveName', 'ZOE\u0308')
    expect((await app.table()).playAsOffer).toBeNull()
  })

  test('switches to a known player and takes the untouched game along', async () => {
    const app = open()
    await app.call('addPlayer', 'Zoë')
    await app.call('addPlayer', 'Sam')
    await app.call('show', 'higher-lower')
    await app.call('giveName', 'zoë')
    const { id } = await app.game()
    await app.call('playAsGreeted')
    expect(await app.view()).toMatchObject({
      player: { name: 'Zoë' },
      players: { length: 3 },
      screen: { game: { id } },
    })
  })

  test('keeps the game that the other player got from a code', async () => {
    const app = open()
    await app.call('addPlayer', 'Zoë')
    await app.call('enterCode', '1TKK-ZE0H')
    const { id } = await app.game()
    await app.call('addPlayer', 'Sam')
    await app.call('giveName', 'Zoë')
    await app.call('playAsGreeted')
    expect(await app.view()).toMatchObject({ player: { name: 'Zoë' }, screen: { game: { id } } })
  })
})

test('a new player gets neither the retry nor the code question of the one before', async () => {
  const app = open()
  await app.play('hot-cold', 37, 25)
  await app.play('hilo', 5, 900, 5)
  await app.call('retry', { game: (await app.game()).id, row: 0 })
  await app.call('enterCode', '1X78-8FEG')
  expect(await app.view()).toMatchObject({ screen: { id: 'retry' }, codePrompt: { kind: 'replace' } })
  await app.call('addPlayer', 'Sam')
  expect(await app.view()).toMatchObject({ screen: { id: 'hilo' }, codePrompt: null })
})

describe('the Devious chooser', () => {
  test.each(['hilo', 'hot-cold'] as const)(
    'reveals a number in %s that fits all of its replies',
    async (mode) => {
      const app = open()
      await app.call('setSwitch', { name: mode === 'hilo' ? 'hiloDevious' : 'hotColdDevious', on: true })
      for (let round = 1; round <= 12; round++) {
        await app.play(
          mode,
          round,
          ...Array.from({ length: round }, (_, index) => ((round * 7 + index * 13) % 50) + 1),
        )
        await app.call('giveUp', mode)
        const { id, turns, secret, code, outcome } = await app.game()
        const rules = mode === 'hilo' ? 'high-low' : mode
        expect(turns.map(({ reply }) => reply)).toEqual(
          turns.map(({ guess }) => replyTo(rules, guess, secret ?? 0)),
        )
        expect(code).toBeNull()

        const review = (await app.call('review', id))?.review
        expect(review).toMatchObject({ luck: 0, remaining: outcome === 'won' ? 0 : expect.any(Number) })
        expect(turns.length + Number(review?.remaining)).toBe(Number(review?.par) + Number(review?.cost))
      }
    },
  )

  test('answers guesses that arrive together one after the other', async () => {
    const app = open()
    await app.call('setSwitch', { name: 'hiloDevious', on: true })
    await app.play('hilo', 1)
    await Promise.all([app.guess('hilo', 400), app.guess('hilo', 600), app.guess('hilo', 590)])
    expect((await app.game()).possible).toEqual([[601, 1000]])
    expect((await app.game()).turns).toHaveLength(3)
  })

  test('steps aside above the coach’s bound, and says so', async () => {
    const app = open()
    await app.call('setSwitch', { name: 'hotColdDevious', on: true })
    await app.call('setBound', { name: 'hotColdBound', text: '101' })
    await app.play('hot-cold', 1)
    expect(await app.game()).toMatchObject({ devious: false, canHint: false })
    expect((await app.table()).announcements).toContainEqual({ kind: 'devious-unavailable' })
  })
})

describe('a code', () => {
  const code = (help: boolean) =>
    makeCode({ chooser: 'fair', lieAt: null, mode: 'hilo', bound: 10, secret: 7, help })

  test('asks before it replaces a game, which then counts as given up', async () => {
    const app = open()
    await app.play('hilo', 700, 500)
    await app.call('enterCode', code(true))
    await app.call('answerCodePrompt', false)
    expect((await app.game()).bound).toBe(1000)

    await app.call('enterCode', code(true))
    await app.call('answerCodePrompt', true)
    expect((await app.game()).bound).toBe(10)
    expect((await app.statistics()).totals.givenUp).toBe(1)
  })

  test('without help gives neither hints nor what is possible', async () => {
    const app = open()
    await app.call('enterCode', code(false))
    await app.guess('hilo', 5)
    await app.call('hint', 'hilo')
    expect(await app.table()).toMatchObject({
      hint: null,
      game: { possible: null, hinted: false, turns: [{ left: null }] },
    })
    await app.guess('hilo', 7)
    expect((await app.game()).code).toBe(code(false))
  })
})

test('a retry draws from what was possible, and disturbs nothing', async () => {
  const app = open()
  await app.play('hilo', 700, 500, 990, 700)
  const { id } = await app.game()
  await app.play('hilo', 3, 10)
  const inProgress = await app.game()

  app.world.secret = 1
  await app.call('retry', { game: id, row: 1 })
  expect((await app.game()).possible).toEqual([[501, 1000]])
  await app.guess('retry', 501)
  expect((await app.call('review', (await app.game()).id))?.review?.rows).toMatchObject([
    { guess: 501, before: 500, reply: 'correct' },
  ])

  await app.call('show', 'hilo')
  expect(await app.game()).toEqual(inProgress)
  expect((await app.statistics()).games).toHaveLength(1)
})

test('You Choose points to the replies that clash, and Undo mends it', async () => {
  const app = open()
  await app.call('show', 'you-choose')
  await app.call('newGame')
  for (const reply of ['low', 'high', 'high', 'high', 'high', 'high'] as const)
    await app.call('replyToGuess', reply)
  expect((await app.view()).screen).toMatchObject({
    game: {
      stage: {
        kind: 'clash',
        turns: [
          { guess: 50, reply: 'low' },
          { guess: 51, reply: 'high' },
        ],
      },
    },
  })
  await app.call('undoReply')
  await app.call('replyToGuess', 'correct')
  expect((await app.view()).screen).toMatchObject({ game: { stage: { kind: 'found', number: 51 } } })
  expect((await app.statistics()).games).toEqual([])
})
