import { describe, expect, test } from 'vitest'
import { findCode, makeCode } from '../engine/codes'
import { replyTo } from '../engine/rules'
import { open } from '../testing/harness'

test('no view holds the secret until the game is over', async () => {
  const app = open()
  await app.call('setBound', { name: 'hiloBound', text: '1,000,000,000' })
  await app.play('hilo', 918_273_645, 5, 999_999_999)
  await app.hint()
  const { id, code } = await app.game()
  expect(JSON.stringify(await app.view())).not.toContain('918273645')
  expect([code, await app.call('review', id)]).toEqual([null, null])

  await app.giveUp()
  expect((await app.game()).secret).toBe(918_273_645)
})

test('a prepared hint tells nothing and costs nothing, and is never given for a later turn', async () => {
  const app = open()
  await app.play('hilo', 700)
  await app.call('prepareHint', (await app.game()).id)
  expect(await app.shown()).toMatchObject({ hint: null, game: { hinted: false } })
  await app.guess('hilo', 500)
  await app.hint()
  expect((await app.shown()).hint).toMatchObject({ possible: 500 })
})

test('refused text costs no guess, and a repeat counts with a note', async () => {
  const app = open()
  await app.play('hot-cold', 40, 10)
  await app.guess('hot-cold', 'ten', '51', '0', ' 10 ')
  expect((await app.game()).guessesRemaining).toBe(6)
  expect((await app.shown()).announcements).toEqual([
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
  await app.hint()
  await app.play('hot-cold', 7, 20)
  await app.call('addPlayer', 'Sam')
  await app.call('show', 'higher-lower')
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
    expect((await app.shown()).playAsOffer).toBeNull()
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

  test('follows a rename, and makes no empty player', async () => {
    const app = open()
    await app.call('addPlayer', 'Kim')
    const kim = (await app.view()).player.id
    await app.call('show', 'higher-lower')
    await app.call('giveName', 'Kim')
    await app.call('renamePlayer', { id: kim, name: 'Kimi' })
    expect((await open(app.folder).shown()).playAsOffer).toBeNull()

    await app.call('addPlayer', 'Sam')
    await app.call('giveName', 'Kimi')
    await app.call('renamePlayer', { id: kim, name: 'Kimberly' })
    expect((await app.shown()).playAsOffer).toBe('Kimberly')
    await app.call('playAsGreeted')
    expect(await app.view()).toMatchObject({ player: { id: kim }, players: { length: 3 } })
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
      await app.call('changeSettings', { hiloChooser: 'devious', hotColdChooser: 'devious' })
      for (let round = 1; round <= 12; round++) {
        await app.play(
          mode,
          round,
          ...Array.from({ length: round }, (_, index) => ((round * 7 + index * 13) % 50) + 1),
        )
        await app.giveUp()
        const { id, turns, secret, code, outcome } = await app.game()
        const rules = mode === 'hilo' ? 'high-low' : mode
        expect(turns.map(({ reply }) => reply)).toEqual(
          turns.map(({ guess }) => replyTo(rules, guess, secret ?? 0)),
        )
        expect(findCode(code ?? '')).toMatchObject({ game: { mode, chooser: 'devious', secret: null } })

        const review = (await app.call('review', id))?.review
        expect(review).toMatchObject({ luck: 0, remaining: outcome === 'won' ? 0 : expect.any(Number) })
        expect(turns.length + Number(review?.remaining)).toBe(Number(review?.par) + Number(review?.cost))
      }
    },
  )

  test('answers guesses that arrive together one after the other', async () => {
    const app = open()
    await app.call('changeSettings', { hiloChooser: 'devious' })
    await app.play('hilo', 1)
    const { id } = await app.game()
    await Promise.all(['400', '600', '590'].map((text) => app.call('guess', { game: id, text })))
    expect((await app.game()).possible).toEqual([[601, 1000]])
    expect((await app.game()).turns).toHaveLength(3)
  })
})

describe('a code', () => {
  const code = (help: boolean) =>
    makeCode({ mode: 'hilo', bound: 10, chooser: 'fair', secret: 7, lieAt: null, help })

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

  test('is an attempt once its number has been seen, even with no guess', async () => {
    const app = open()
    await app.call('enterCode', code(true))
    await app.call('newGame')
    await app.call('enterCode', code(true))
    expect(await app.game()).toMatchObject({ isFirstAttempt: true, asksBeforeGivingUp: true })
    await app.giveUp()

    const restarted = open(app.folder)
    await restarted.call('enterCode', code(false))
    await restarted.guess('hilo', 7)
    expect(await restarted.game()).toMatchObject({ outcome: 'won', isFirstAttempt: false })
    expect((await restarted.statistics('hilo')).games).toHaveLength(2)
  })

  test('of the game just played is no first attempt, but a game in progress gives nothing away', async () => {
    for (const [guesses, isFirstAttempt] of [
      [[500, 700], false],
      [[500], true],
    ] as const) {
      const app = open()
      await app.play('hilo', 700, ...guesses)
      await app.call(
        'enterCode',
        makeCode({ mode: 'hilo', bound: 1000, chooser: 'fair', secret: 700, lieAt: null, help: true }),
      )
      await app.call('answerCodePrompt', true)
      expect(await app.game()).toMatchObject({ turns: [], isFirstAttempt })
    }
  })

  test('without help gives neither hints nor what is possible', async () => {
    const app = open()
    await app.call('enterCode', code(false))
    await app.guess('hilo', 5)
    await app.hint()
    expect(await app.shown()).toMatchObject({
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

test('bounds and choosers belong to the player', async () => {
  const app = open()
  await app.call('changeSettings', { hiloChooser: 'devious' })
  await app.call('addPlayer', 'Sam')
  await app.call('newGame')
  expect((await app.game()).chooser).toBe('fair')
})

test('a personal best needs an earlier win to beat, and no hint', async () => {
  const app = open()
  const isBest = async (...guesses: number[]) => {
    await app.play('hilo', 7, ...guesses)
    return (await app.shown()).isPersonalBest
  }
  expect([await isBest(1, 2, 7), await isBest(1, 2, 7), await isBest(1, 7)]).toEqual([false, false, true])
  await app.play('hilo', 7)
  await app.hint()
  await app.guess('hilo', 7)
  expect((await app.shown()).isPersonalBest).toBe(false)
})

test('a move for a game that has left its slot does nothing', async () => {
  const app = open()
  await app.play('hilo', 700)
  const { id } = await app.game()
  await app.call('newGame')
  expect(await app.call('guess', { game: id, text: '5' })).toBe(false)
  await app.call('giveUp', id)
  expect(await app.game()).toMatchObject({ turns: [], outcome: null })
})

test('HiLo opens with a game ready, which leaves no record until it is touched', async () => {
  const app = open()
  expect(await app.shown()).toMatchObject({
    isUntouched: true,
    announcements: [{ kind: 'start', bound: 1000 }],
  })
  await app.guess('hilo', 'abc')
  const { player } = await app.view()
  expect([app.profile.games.unfinished(player.id), (await app.statistics()).games]).toEqual([[], []])

  await app.guess('hilo', 1)
  expect(await app.shown()).toMatchObject({ isUntouched: false, game: { outcome: 'won' } })
  await app.guess('hilo', 2)
  expect((await app.shown()).announcements).toEqual([{ kind: 'no-game' }])
})
