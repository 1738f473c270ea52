import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { SECTIONS } from '../../shared/vocabulary'
import { open, scratchFolder } from '../testing/harness'

// These fixtures stand for what users have stored. They are never edited or generated again.
const FIXTURES = join(import.meta.dirname, '../testing/fixtures')

test.each(['profile', 'backup'])('a %s in format 1 opens whole', async (kind) => {
  const folder = scratchFolder()
  if (kind === 'profile') cpSync(join(FIXTURES, 'profile-format-1'), folder, { recursive: true })
  const app = open(folder, '2026-12-26T18:00')
  if (kind === 'backup') {
    app.world.file = join(FIXTURES, 'backup-format-1.json')
    await app.call('restore')
  }
  await app.service.tidyUp()

  expect(await app.view()).toMatchObject({
    notices: [],
    players: [{ label: 'Guest' }, { label: 'Zoë' }],
    player: { label: 'Zoë' },
    settings: { theme: 'dark', hotColdDevious: true },
  })

  const finished = []
  for (const section of SECTIONS) {
    for (const { outcome, guesses, origin, hinted } of (await app.statistics(section)).games) {
      finished.push(`${section} ${origin.kind} ${outcome} ${guesses}${hinted ? ' hinted' : ''}`)
    }
  }
  expect(finished).toEqual([
    'hilo ordinary given-up 1',
    'hilo code won 1',
    'hot-cold ordinary won 1 hinted',
    'hot-cold ordinary lost 8',
    'hot-cold ordinary won 4',
    'daily daily won 2',
    'devious-hot-cold devious given-up 1',
  ])

  for (const [screen, guess] of [
    ['hilo', 500],
    ['higher-lower', 50],
    ['hot-cold', 15],
    ['daily', 40],
  ] as const) {
    await app.call('show', screen)
    expect(await app.game()).toMatchObject({
      outcome: null,
      turns: [{ guess }],
      devious: screen === 'hot-cold',
    })
  }
  await app.call('show', 'you-choose')
  expect((await app.view()).screen).toMatchObject({ game: { possible: [[51, 100]] } })

  await app.call('switchPlayer', (await app.view()).players[0]?.id)
  expect((await app.statistics()).totals.won).toBe(1)
})
