import { rmSync, statSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { open, type App } from '../testing/harness'
import {
  backupOf,
  bothOf,
  copyOf,
  filesIn,
  livedIn,
  logOf,
  restore,
  setAsideIn,
  spareOf,
  textsIn,
} from '../testing/stored'
import { YOU_CHOOSE_GAMES } from './you-choose'

async function contents(app: App) {
  await app.service.tidyUp()
  const { settings, players, player } = await app.view()
  return {
    settings,
    players,
    youChoose: app.profile.collection(YOU_CHOOSE_GAMES).all,
    games: app.profile.games.unfinished(player.id),
    statistics: await app.statistics(),
  }
}

const NEWER = '{"format":4,"something":"new"}'

describe.each(['settings.json', 'players.json', 'unfinished.json', 'you-choose.json', 'a log'])(
  '%s',
  (name) => {
    const fileIn = ({ log }: { log: string }) => (name === 'a log' ? log : `format-3/here/${name}`)

    test.each([
      ['empty', () => ''],
      ['cut short', (text: string) => text.slice(0, text.length / 2)],
      ['null', () => 'null'],
      ['an array', () => '[]'],
      ['the wrong shape', () => '{"format":3,"settings":3,"players":{},"unfinished":"x","youChoose":null}'],
    ])('that is %s is set aside, reported and repaired', async (_, damage) => {
      const app = await livedIn()
      const [file, before] = [fileIn(app), await contents(app)]
      const damaged = damage(app.read(file))
      app.write(file, damaged)

      const reopened = open(app.folder)
      expect(await contents(reopened)).toEqual(before)
      expect((await reopened.view()).notices).toEqual([
        { kind: 'damaged', file, extent: 'whole', recovered: true },
      ])
      expect(setAsideIn(app)).toEqual([damaged])
      expect((await open(app.folder).view()).notices).toEqual([])
    })

    test('that is missing comes back from its spare copy', async () => {
      const app = await livedIn()
      const [file, before] = [fileIn(app), await contents(app)]
      rmSync(join(app.folder, file))

      const reopened = open(app.folder)
      expect(await contents(reopened)).toEqual(before)
      expect((await reopened.view()).notices).toEqual([{ kind: 'missing', file }])
      expect(app.read(file)).toBe(app.read(spareOf(file)))
    })

    test('from a newer format is reported and never written', async () => {
      const app = await livedIn()
      const file = fileIn(app)
      for (const each of bothOf(file)) app.write(each, NEWER)

      const reopened = open(app.folder)
      await reopened.service.tidyUp()
      await reopened.play('hilo', 5, 5)
      await reopened.call('addPlayer', 'Kim')
      await reopened.play('hilo', 5, 5)
      expect((await reopened.statistics()).totals.won).toBe(1)
      await reopened.call('show', 'you-choose')
      await reopened.call('newGame')
      for (const { id } of (await reopened.view()).players) await reopened.call('deletePlayer', id)

      expect((await reopened.view()).notices).toEqual([{ kind: 'newer', file }])
      expect(bothOf(file).map(app.read)).toEqual([NEWER, NEWER])
    })
  },
)

test('stored files that an editor saved with a byte-order mark and other line ends are sound', async () => {
  const app = await livedIn()
  const before = await contents(app)
  for (const file of filesIn(app.folder))
    app.write(file, `\ufeff${app.read(file).replaceAll('\n', '\r\n')}\r\n`)
  const reopened = open(app.folder)
  expect(await contents(reopened)).toEqual(before)
  expect((await reopened.view()).notices).toEqual([])
})

test('a damaged or newer spare copy is not written over unseen', async () => {
  const app = await livedIn()
  app.write('format-3/here/unfinished.spare.json', '{"format":3,"un')
  app.write('format-3/here/settings.spare.json', NEWER)

  const reopened = open(app.folder)
  await reopened.guess('hilo', 600)
  await reopened.call('changeSettings', { theme: 'light' })
  expect((await reopened.view()).notices).toMatchObject([
    { kind: 'damaged', file: 'format-3/here/unfinished.spare.json' },
    { kind: 'newer', file: 'format-3/here/settings.spare.json' },
  ])
  expect([setAsideIn(app), app.read('format-3/here/settings.spare.json')]).toEqual([
    ['{"format":3,"un'],
    NEWER,
  ])
  expect(app.read('format-3/here/unfinished.spare.json')).toBe(app.read('format-3/here/unfinished.json'))
  expect((await open(app.folder).view()).settings.theme).toBe('light')
})

test('past games that vanish with their spare copy are reported once', async () => {
  const app = await livedIn()
  for (const file of bothOf(app.log)) rmSync(join(app.folder, file))
  for (const notices of [[{ kind: 'history-lost' }], []]) {
    const reopened = open(app.folder)
    await reopened.service.tidyUp()
    expect((await reopened.view()).notices).toEqual(notices)
  }
})

test('one bad setting is set aside alone, and one bad preference costs no player', async () => {
  const app = await livedIn()
  await app.call('setBound', { name: 'hiloBound', text: '77' })
  await app.call('setBound', { name: 'hotColdBound', text: '20' })
  const damaged = app.read('format-3/here/settings.json').replace('"hilo"', '"nowhere"')
  for (const file of bothOf('format-3/here/settings.json')) app.write(file, damaged)
  for (const file of bothOf('format-3/here/players.json'))
    app.write(file, app.read(file).replace(': 77', ': -4'))
  expect(await open(app.folder).view()).toMatchObject({
    settings: { screen: 'hilo', theme: 'dark', hiloBound: 1000, hotColdBound: 20 },
    player: { name: 'Sam' },
    notices: [{ kind: 'damaged', extent: 'part', recovered: false }],
  })
  expect(setAsideIn(app)).toContain(damaged)
})

test('games outlive the list of players', async () => {
  const app = await livedIn()
  for (const file of bothOf('format-3/here/players.json')) app.write(file, '')
  const reopened = open(app.folder)
  expect((await reopened.view()).player.name).toBe('Recovered player')
  expect((await reopened.statistics()).totals.won).toBe(1)
})

test('an old spare copy does not bring back a game that has been recorded', async () => {
  const app = await livedIn()
  const old = app.read('format-3/here/unfinished.json')
  await app.guess('hilo', 700)
  await app.statistics()
  app.service.close()
  app.write('format-3/here/unfinished.spare.json', old)
  app.write('format-3/here/unfinished.json', '')
  expect((await open(app.folder).shown()).isUntouched).toBe(true)
})

describe('a log', () => {
  async function withThreeGames() {
    const app = await livedIn()
    for (const secret of [11, 12]) await app.play('hot-cold', secret, secret)
    await app.statistics()
    app.service.close()
    return app
  }
  const secretsIn = async (app: App) => (await app.statistics('hot-cold')).games.map(({ secret }) => secret)

  test.each(['Statistics', 'housekeeping'])(
    'with one byte changed, and its size and time kept, is repaired by %s',
    async (by) => {
      const app = await withThreeGames()
      const good = app.read(app.log)
      const { atime, mtime } = statSync(join(app.folder, app.log))
      app.write(app.log, good.replace('"secret":11', '"secret":19'))
      utimesSync(join(app.folder, app.log), atime, mtime)

      const reopened = open(app.folder)
      await (by === 'Statistics' ? reopened.statistics() : reopened.service.tidyUp())
      expect(bothOf(app.log).map(app.read)).toEqual([good, good])
      expect((await reopened.view()).notices).toMatchObject([{ kind: 'damaged', recovered: true }])
      expect(await secretsIn(reopened)).toEqual([12, 11, 37])
    },
  )

  test('loses nothing to different damage in its two copies', async () => {
    const app = await withThreeGames()
    app.write(app.log, app.read(app.log).replace('"secret":11', '"secret":19'))
    app.write(spareOf(app.log), app.read(spareOf(app.log)).replace('"secret":12', '"secret":19'))
    const reopened = open(app.folder)
    expect(await secretsIn(reopened)).toEqual([12, 11, 37])
    expect((await reopened.view()).notices).toMatchObject([{ kind: 'damaged', recovered: true }])
  })

  test('loses one game at most to a byte that is damaged in both copies, wherever it is', async () => {
    const app = await withThreeGames()
    const good = app.read(app.log)
    const edges = [...good.matchAll(/\n/g)].flatMap(({ index }) => [index - 1, index, index + 1, index + 20])
    const left = new Set<number>()
    for (const place of edges.filter((edge) => edge < good.length)) {
      const damaged = open(copyOf(app.folder))
      for (const file of bothOf(app.log))
        damaged.write(file, `${good.slice(0, place)}#${good.slice(place + 1)}`)
      left.add((await secretsIn(damaged)).length)
    }
    expect(left).toEqual(new Set([2, 3]))
  })

  test('whose last line is torn takes the next game whole', async () => {
    const app = await withThreeGames()
    for (const file of bothOf(app.log)) app.write(file, `${app.read(file)}["0badc0de",{"id":"12`)
    await open(app.folder, '2026-03-02T12:00').play('hot-cold', 13, 13)
    expect(await secretsIn(open(app.folder))).toEqual([13, 12, 11, 37])
  })

  test.each([
    ['changed', (text: string) => text.replace('"played":3', '"played":9')],
    ['empty', () => ''],
  ])('has its summary made again if that is %s', async (_, damage) => {
    const app = await withThreeGames()
    const file = app.log.replace('.jsonl', '.summary.json')
    expect(damage(app.read(file))).not.toBe(app.read(file))
    app.write(file, damage(app.read(file)))
    expect(open(app.folder).profile.games.summary(app.sam).tallies).toEqual({
      'hot-cold': { played: 3, won: 3 },
    })
  })

  test('that is newer stops a reset, and a restore says that it is not complete', async () => {
    const first = await livedIn()
    const backup = await backupOf(first)
    for (const file of bothOf(first.log)) first.write(file, NEWER)
    const app = open(first.folder)
    expect(await app.call('resetStatistics', first.sam)).toEqual(bothOf(first.log))
    expect(await app.call('deletePlayer', first.sam)).toEqual(bothOf(first.log))
    expect(await restore(app, backup)).toMatchObject({ kind: 'restored', unread: bothOf(first.log) })
    expect((await app.view()).player.name).toBe('Sam')
  })
})

test.each(['resetStatistics', 'deletePlayer'] as const)(
  '%s leaves no copy of the games, and changes nothing of another player’s',
  async (call) => {
    const first = await livedIn()
    const game = (await first.statistics()).games[0]?.id ?? ''
    const guest = (await first.view()).players[0]?.id ?? ''
    await first.call('switchPlayer', guest)
    await first.play('hilo', 5, 5)
    await first.statistics()
    for (const log of [first.log, logOf(guest)]) first.write(log, first.read(log).slice(0, -3))

    const app = open(first.folder)
    await app.service.tidyUp()
    const guestsFiles = () => Object.entries(textsIn(app.folder)).filter(([file]) => file.includes(guest))
    const before = guestsFiles()
    expect(before.filter(([file]) => file.includes('.damaged-'))).toHaveLength(1)
    expect(await app.call(call, first.sam)).toEqual([])
    app.service.close()

    const stored = Object.values(textsIn(app.folder)).join()
    // Of a game, only its tombstone is left.
    for (const [file, text] of Object.entries(textsIn(app.folder)))
      expect(text.includes(game), file).toBe(file.includes('/tombstones.'))
    expect(stored.includes('Sam')).toBe(call === 'resetStatistics')
    expect(guestsFiles()).toEqual(before)
    expect(await open(app.folder).statistics()).toMatchObject({ totals: { played: 1 } })
  },
)
