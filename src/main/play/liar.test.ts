import { expect, test } from 'vitest'
import { makeCode } from '../engine/codes'
import { open } from '../testing/harness'

async function against(lieAt: number | null) {
  const app = open()
  await app.call(
    'enterCode',
    makeCode({ mode: 'hilo', bound: 100, chooser: 'liar', secret: 73, lieAt, help: true }),
  )
  return app
}

test('the Liar warns, lies once where it planned to, is caught, and owns up', async () => {
  const first = await against(1)
  expect((await first.shown()).announcements).toContainEqual({ kind: 'may-lie' })
  await first.guess('hilo', 50)

  const app = open(first.folder)
  await app.guess('hilo', 60)
  expect(await app.game()).toMatchObject({
    fitAll: [[51, 59]],
    possible: [
      [1, 49],
      [51, 59],
      [61, 100],
    ],
    falseTurn: null,
  })
  await app.guess('hilo', 60)
  expect((await app.shown()).announcements).toEqual([
    { kind: 'reply', guess: 60, reply: 'low', repeated: false },
    { kind: 'lie-caught' },
  ])
  await app.guess('hilo', 73)
  expect(await app.shown()).toMatchObject({
    game: { falseTurn: 1 },
    announcements: [{}, { kind: 'ending' }, { kind: 'lie-revealed', turn: { guess: 60, reply: 'high' } }],
  })
})

test('no view tells whether the lie is still to come', async () => {
  const views = []
  for (const lieAt of [null, 3]) {
    const app = await against(lieAt)
    await app.guess('hilo', 50)
    views.push({ ...(await app.game()), id: '' })
  }
  expect(views[0]).toEqual(views[1])
})

test('“correct” is never withheld', async () => {
  const app = await against(0)
  await app.guess('hilo', 73)
  expect((await app.shown()).announcements).toContainEqual({ kind: 'lie-revealed', turn: null })
})

test('its games have statistics of their own, and above 1000 it stands aside and says so', async () => {
  const app = open()
  await app.call('changeSettings', { hiloChooser: 'liar' })
  await app.play('hilo', 700, 500, 700)
  expect(await app.statistics()).toMatchObject({ section: 'liar-hilo', totals: { won: 1 } })

  await app.call('setBound', { name: 'hiloBound', text: '1001' })
  await app.call('newGame')
  expect(await app.shown()).toMatchObject({
    game: { chooser: 'fair' },
    announcements: [{ kind: 'start' }, { kind: 'chooser-unavailable', chooser: 'liar', maxBound: 1000 }],
  })
})
