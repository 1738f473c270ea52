import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { open, type App } from '../testing/harness'
import { backupOf, copyOf, FIXTURES, restore } from '../testing/stored'

const BACKUP = readFileSync(join(FIXTURES, 'backup-format-2.json'), 'utf8')

async function restored(): Promise<App> {
  const app = open()
  expect(await restore(app, BACKUP)).toMatchObject({ kind: 'restored' })
  return app
}

test.for([
  ['folder', async () => open(copyOf(join(FIXTURES, 'profile-format-2')))],
  ['backup', restored],
] as const)('the %s of format 2 opens whole', async ([, opened]) => {
  const app = await opened()
  expect(await app.view()).toMatchObject({
    notices: [],
    player: { label: 'Ada' },
    players: ['Guest', 'Ada', 'Teacher', 'Fay', 'Gus'].map((label) => ({ label })),
    screen: { game: { turns: [{ guess: 500 }, { guess: 250 }] } },
  })
  expect((await app.statistics('hilo')).totals).toMatchObject({ played: 2, won: 1, givenUp: 1 })

  // A program that reads backups finds every field that it knew, as it was.
  const { players, records, unfinished, youChoose, lessons, practice, setRuns } = JSON.parse(BACKUP)
  expect(JSON.parse(await backupOf(app))).toMatchObject({
    format: 2,
    players,
    records,
    unfinished,
    youChoose,
    lessons,
    practice,
    setRuns,
  })
})
