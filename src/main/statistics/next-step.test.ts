import { expect, test } from 'vitest'
import { open, type App } from '../testing/harness'

const HALVING = [500, 250, 125, 62, 31, 15, 7, 3, 1]

async function offersOver(app: App, games: number): Promise<unknown[]> {
  const offers = []
  for (let game = 0; game < games; game++) {
    await app.play('hilo', 1, 1)
    offers.push((await app.call('nextChallenge'))?.kind)
  }
  return offers
}

test('the welcome follows the player: new, then playing, then halving', async () => {
  const app = open()
  expect(await app.call('welcome')).toEqual({ isNew: true, puzzle: null })
  await app.play('hilo', 4, 1)
  expect(await app.call('welcome')).toEqual({ isNew: false, puzzle: null })
  await app.guess('hilo', 2, 3, 4)
  expect(await app.call('welcome')).toEqual({ isNew: false, puzzle: null })
  for (let game = 0; game < 3; game++) await app.play('hilo', 1, ...HALVING)
  expect(await app.call('welcome')).toEqual({ isNew: false, puzzle: { chapter: 'gaps', number: 1 } })
})

test('the challenges take turns, and one that has been met is not offered', async () => {
  const app = open()
  await app.call('setBound', { name: 'hiloBound', text: '20' })
  expect(await offersOver(app, 5)).toEqual(['larger', 'liar', 'devious', 'hot-cold', 'puzzle'])
  await app.play('hilo', 1, 1)
  expect(await app.call('nextChallenge')).toEqual({ kind: 'larger', chooser: 'fair', bound: 100 })

  await app.play('hot-cold', 5, 5)
  await app.call('changeSettings', { hiloChooser: 'liar' })
  await app.play('hilo', 1, 10)
  await app.giveUp()
  await app.call('changeSettings', { hiloChooser: 'fair' })
  await app.call('setBound', { name: 'hiloBound', text: '1000000' })
  expect((await offersOver(app, 4)).sort()).toEqual(['devious', 'devious', 'puzzle', 'puzzle'])
})

test('no challenge gives up a game of HiLo that is under way', async () => {
  const app = open()
  await app.play('hilo', 1, 500)
  await app.play('hot-cold', 5, 5)
  expect(await app.call('nextChallenge')).toMatchObject({ kind: 'puzzle' })
})

test('the larger bound is the one after the largest that was won', async () => {
  const app = open()
  await app.play('hilo', 1, 500)
  await app.giveUp()
  await app.call('setBound', { name: 'hiloBound', text: '10' })
  await offersOver(app, 5)
  expect(await app.call('nextChallenge')).toEqual({ kind: 'larger', chooser: 'fair', bound: 100 })
})
