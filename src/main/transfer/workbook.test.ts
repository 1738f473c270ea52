import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { open, scratchFolder } from '../testing/harness'
import { sheetIn } from '../testing/workbook'

test('the workbook keeps a name as text, and gives the time on the local clock', async () => {
  vi.stubEnv('TZ', 'Asia/Tokyo')
  onTestFinished(() => void vi.unstubAllEnvs())
  const app = open(scratchFolder(), '2026-03-01T12:00')
  await app.call('addPlayer', '007')
  await app.play('hilo', 250, 500, 250)
  app.world.file = join(scratchFolder(), 'games.xlsx')
  expect(await app.call('exportExcel')).toMatchObject({ kind: 'written', games: 1 })

  const noonOnFirstOfMarch = expect.closeTo(46082.5, 3)
  expect(sheetIn(app.world.file, 1).at(-1)).toEqual(['007', 1, 1, 1, 1])
  expect(sheetIn(app.world.file, 2).slice(1)).toEqual([
    [
      '007',
      'HiLo',
      'Fair',
      'Ordinary',
      1000,
      250,
      'Won',
      2,
      '500 | 250',
      'no',
      noonOnFirstOfMarch,
      100,
      'yes',
    ],
  ])
})

test('a name that looks like one of the file format’s escapes is escaped itself', async () => {
  const app = open(scratchFolder())
  await app.call('addPlayer', 'Sam_x0041_x0042_')
  app.world.file = join(scratchFolder(), 'games.xlsx')
  await app.call('exportExcel')
  expect(sheetIn(app.world.file, 1).at(-1)?.[0]).toBe('Sam_x005F_x0041_x005F_x0042_')
})
