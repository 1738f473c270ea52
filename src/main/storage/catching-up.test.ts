import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { open } from '../testing/harness'
import {
  backupOf,
  bothOf,
  copyOf,
  failReading,
  failWriting,
  FIXTURES,
  letRetriesRun,
  livedIn,
  restrict,
  setAsideIn,
} from '../testing/stored'

const RELEASED = join(FIXTURES, 'profile-format-1')

test.each([
  { stored: [500], meanwhile: [], shown: [500] },
  { stored: [], meanwhile: [400], shown: [400] },
  { stored: [500], meanwhile: [400], shown: [400] },
])('a game that could not be read gives up none: %o', async ({ stored, meanwhile, shown }) => {
  const before = open()
  await before.play('hilo', 700, ...stored)
  const mend = failReading(before.folder, bothOf('format-3/here/unfinished.json'))
  const app = open(before.folder, '2026-03-01T13:00')
  await app.play('hilo', 700, ...meanwhile)
  mend()
  await letRetriesRun()

  for (const each of [app, open(app.folder)]) {
    expect((await each.statistics('hilo')).totals.givenUp).toBe(0)
    expect((await each.game()).turns.map(({ guess }) => guess)).toEqual(shown)
  }
})

test('games of format 1 that are read late come to the screen', async () => {
  const expected = await open(copyOf(RELEASED)).game()
  const folder = copyOf(RELEASED)
  const mend = restrict([folder], 0)
  const app = open(folder)
  await app.view()
  mend()
  app.profile.disk.retries.flush()
  // The migration is still reading the history, and this view deals a game.
  await app.view()
  await vi.waitFor(async () => expect(await app.game()).toEqual(expected), 5000)
})

test('a merge before the files of format 1 are gone doubles no game', async () => {
  const gamesIn = async (folder: string) => JSON.parse(await backupOf(open(folder))).records.length
  const expected = await gamesIn(copyOf(RELEASED))
  const mend = failWriting('ENOSPC')
  const app = open(copyOf(RELEASED))
  const [into, from] = (await app.view()).players
  mend()
  await letRetriesRun()
  expect(await app.call('mergePlayers', { from: from?.id ?? '', into: into?.id ?? '' })).toEqual([])
  expect(await gamesIn(app.folder)).toBe(expected)
})

test('damaged settings that name a player are not that player’s to erase', async () => {
  const before = await livedIn()
  const damaged = before.read('format-3/here/settings.json').slice(0, -3)
  before.write('format-3/here/settings.json', damaged)
  const app = open(before.folder)
  await app.call('resetStatistics', before.sam)
  expect(setAsideIn(app)).toEqual([damaged])
})
