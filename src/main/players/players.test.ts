import { expect, test } from 'vitest'
import { dailyNumber } from '../engine/daily'
import { open, type App } from '../testing/harness'
import { backupOf, bothOf, failReading, livedIn, restore, statesDuring } from '../testing/stored'

const labelsOf = async (app: App) => (await app.view()).players.map(({ label }) => label)

/** Guest and Sam have each played the same Daily, Sam first, and each has a HiLo game going. */
async function twoWhoAreOne() {
  const app = await livedIn()
  const guest = (await app.view()).players[0]?.id ?? ''
  await app.guess('daily', dailyNumber('2026-03-01'))
  await app.call('switchPlayer', guest)
  await app.guess('daily', ...Array(9).fill((dailyNumber('2026-03-01') % 100) + 1))
  await app.play('hot-cold', 4, 4)
  await app.play('hilo', 30, 20)
  await app.statistics()
  return { ...app, guest }
}

test('bounds and switches belong to the player, and the theme to the computer', async () => {
  const app = open()
  const guest = (await app.view()).player.id
  await app.call('setBound', { name: 'hiloBound', text: '10' })
  await app.call('changeSettings', { hiloChooser: 'devious' })
  await app.call('changeSettings', { theme: 'dark' })
  await app.call('addPlayer', 'Sam')
  const reopened = open(app.folder)
  expect((await reopened.view()).settings).toMatchObject({
    hiloBound: 1000,
    hiloChooser: 'fair',
    theme: 'dark',
  })
  await reopened.call('switchPlayer', guest)
  expect((await reopened.view()).settings).toMatchObject({
    hiloBound: 10,
    hiloChooser: 'devious',
    theme: 'dark',
  })
})

test('no two players are shown under one name', async () => {
  const app = await livedIn()
  await app.call('addPlayer', 'Sam (2)')
  const other = open()
  await other.play('hilo', 5, 5)
  await other.call('addPlayer', 'Sam')
  await restore(app, await backupOf(other))
  await app.call('answerRestore', [])
  expect(await labelsOf(app)).toEqual(['Guest', 'Sam', 'Sam (2)', 'Guest (2)', 'Sam (3)'])
  expect(await app.call('addPlayer', 'guest (2)')).toBe('taken')
  expect(await app.call('renamePlayer', { id: app.sam, name: 'Guest (2)' })).toBe('taken')
  expect(await app.call('renamePlayer', { id: app.sam, name: 'SAM' })).toBeNull()
})

test('deleting the last player leaves a Guest with nothing', async () => {
  const app = open()
  await app.play('hilo', 5, 5)
  await app.call('deletePlayer', (await app.view()).player.id)
  const reopened = open(app.folder)
  expect([await labelsOf(reopened), (await reopened.statistics()).games]).toEqual([['Guest'], []])
})

test('a merge brings the games together, and the first attempt at a Daily counts', async () => {
  const app = await twoWhoAreOne()
  const backup = await backupOf(app)
  expect(await app.call('mergePlayers', { from: app.sam, into: app.guest })).toEqual([])

  expect(await labelsOf(app)).toEqual(['Guest'])
  expect((await app.statistics('hot-cold')).totals.played).toBe(2)
  expect(await app.statistics('daily')).toMatchObject({
    totals: { played: 1, won: 1, currentStreak: 1 },
    games: [
      { outcome: 'lost', later: true },
      { outcome: 'won', later: false },
    ],
  })
  expect((await app.game()).turns).toMatchObject([{ guess: 20 }])
  await app.call('show', 'you-choose')
  expect((await app.view()).screen).toMatchObject({ game: { bound: 100 } })

  expect(await restore(app, backup)).toMatchObject({ gains: [{ label: 'Guest', games: 0, leftOut: 1 }] })
  expect(await labelsOf(app)).toEqual(['Guest'])
})

test('a merge keeps the kept player’s game of You Choose, though the other’s is later', async () => {
  const app = await livedIn()
  await app.call('addPlayer', 'Kim')
  await app.call('setBound', { name: 'youChooseHighLowBound', text: '20' })
  await app.call('show', 'you-choose')
  await app.call('newGame')
  await app.call('mergePlayers', { from: (await app.view()).player.id, into: app.sam })
  expect((await app.view()).screen).toMatchObject({ game: { bound: 100 } })
})

test('a merge that is killed at any write loses and doubles no game', async () => {
  const app = await twoWhoAreOne()
  const states = await statesDuring(app.folder, () =>
    app.call('mergePlayers', { from: app.guest, into: app.sam }),
  )
  const outcomes = new Set<string>()
  for (const state of states) {
    const revived = open(state)
    const { players, notices } = await revived.view()
    expect(notices).toEqual([])
    outcomes.add(players.map(({ id, label }) => `${label} ${revived.profile.games.summary(id).games}`).join())
  }
  expect([...outcomes]).toEqual(['Guest 2,Sam 2', 'Sam 4'])
})

test('players whose games cannot be read are not merged', async () => {
  const first = await twoWhoAreOne()
  failReading(first.folder, bothOf(first.log))
  const app = open(first.folder)
  expect(await app.call('mergePlayers', { from: first.sam, into: first.guest })).toEqual(bothOf(first.log))
  expect(await labelsOf(app)).toEqual(['Guest', 'Sam'])
})

test('a merge keeps an unfinished Daily as a later attempt, whichever player had it', async () => {
  const number = dailyNumber('2026-03-01')
  for (const isFromUnfinished of [true, false]) {
    const app = open()
    const winner = (await app.view()).player.id
    await app.guess('daily', number)
    await app.call('addPlayer', 'Sam')
    const sam = (await app.view()).player.id
    await app.guess('daily', (number % 100) + 1)
    await app.call(
      'mergePlayers',
      isFromUnfinished ? { from: sam, into: winner } : { from: winner, into: sam },
    )
    expect(await open(app.folder).statistics('daily')).toMatchObject({
      totals: { played: 1, won: 1 },
      games: [{ later: true, outcome: 'given-up' }, { later: false }],
    })
  }
})

test('after the current player is deleted Guest plays, and never another person', async () => {
  const app = open()
  await app.call('renamePlayer', { id: (await app.view()).player.id, name: 'Ada' })
  await app.call('addPlayer', 'Bo')
  await app.call('deletePlayer', (await app.view()).player.id)
  expect(await app.view()).toMatchObject({
    player: { name: null },
    players: [{ name: 'Ada' }, { name: null }],
  })
})
