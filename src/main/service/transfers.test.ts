import { parse } from 'csv-parse/sync'
import { readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { dailyNumber } from '../engine/daily'
import { open, scratchFolder, type App } from '../testing/harness'

async function withSam() {
  const app = open()
  await app.call('addPlayer', 'Sam')
  await app.call('setTheme', 'dark')
  await app.play('hot-cold', 37, 25, 10, 40, 37)
  await app.guess('daily', dailyNumber('2026-03-01'))
  await app.play('hilo', 700, 500)
  return app
}

async function backupOf(app: App) {
  app.world.file = join(scratchFolder(), 'backup.json')
  await app.call('backUp')
  return readFileSync(app.world.file, 'utf8')
}

function restore(app: App, contents: string | Buffer) {
  app.world.file = join(scratchFolder(), 'backup.json')
  writeFileSync(app.world.file, contents)
  return app.call('restore')
}

async function stored(app: App) {
  await app.statistics()
  const files = readdirSync(app.folder, { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.endsWith('.json'),
  )
  return Object.fromEntries(files.map((file) => [file, app.read(file)]))
}

describe('restoring', () => {
  test('on a new computer brings everything back, and a second time changes nothing', async () => {
    const original = await withSam()
    const backup = await backupOf(original)
    const app = open()
    expect(await restore(app, backup)).toEqual({
      kind: 'restored',
      players: 2,
      games: 2,
      unfinished: 1,
      keptOwn: 0,
    })
    expect(await app.view()).toMatchObject({
      player: { name: 'Sam' },
      players: { length: 2 },
      settings: { theme: 'dark' },
    })
    expect(await app.statistics('hot-cold')).toEqual(await original.statistics('hot-cold'))
    expect(await app.game()).toEqual(await original.game())

    const once = await stored(app)
    expect(await restore(app, backup)).toMatchObject({ players: 0, games: 0, unfinished: 0 })
    expect(await stored(app)).toEqual(once)
  })

  test('leaves the screen as it is when the backup has nothing new', async () => {
    const app = await withSam()
    await app.call('hint', 'hilo')
    await restore(app, await backupOf(app))
    expect((await app.table()).hint).toMatchObject({ guess: 750 })
  })

  test('keeps two players named Sam apart', async () => {
    const app = await withSam()
    await restore(app, await backupOf(await withSam()))
    expect((await app.view()).players.map(({ label }) => label)).toEqual([
      'Guest',
      'Sam',
      'Guest (2)',
      'Sam (2)',
    ])
    expect((await app.statistics('hot-cold')).totals.played).toBe(1)
  })

  test('an old backup does not reopen a game that has ended since', async () => {
    const app = await withSam()
    const backup = await backupOf(app)
    await app.guess('hilo', 700)
    await restore(app, backup)
    expect(app.profile.games.unfinished).toEqual([])
  })

  test('a later backup finishes a game that is unfinished here', async () => {
    const original = await withSam()
    const app = open()
    await restore(app, await backupOf(original))
    await original.guess('hilo', 700)
    await restore(app, await backupOf(original))
    expect([(await app.table()).game, (await app.statistics('hilo')).totals.played]).toEqual([null, 1])
  })

  test('reads a name in a backup as it reads a typed one', async () => {
    const app = open()
    await restore(app, (await backupOf(await withSam())).replace('"Sam"', '" Zoe\\u0308\\nB\\u0000"'))
    expect((await app.view()).player.name).toBe('Zoë B')
  })

  test('reads a backup that an editor saved again', async () => {
    const original = await withSam()
    const reversed = (_: string, value: unknown) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value
    const app = open()
    await restore(
      app,
      `\ufeff${JSON.stringify(JSON.parse(await backupOf(original)), reversed, '\t').replaceAll('\n', '\r\n')}\r\n`,
    )
    expect(await app.statistics('hot-cold')).toEqual(await original.statistics('hot-cold'))
  })

  test.each([
    [() => '', 'not JSON'],
    [(text) => text.slice(0, -9), 'cut short'],
    [() => '{"name":"something else"}', 'not a HiLo backup'],
    [(text) => Buffer.from(`\ufeff${text}`, 'utf16le'), 'not UTF-8'],
    [(text) => text.replace('"format":1', '"format":2'), 'newer HiLo'],
    [(text) => text.replace('"records"', '"games"'), 'no list “records”'],
    [
      (text) => text.replace('"secret":37', '"secret":51'),
      'Entry 1 of “records” is not possible: its number is out of bounds',
    ],
    [(text) => text.replace('"secret":37', '"secret":36'), 'its outcome does not fit its guesses'],
    [(text) => text.replace('"secret":37', '"secret":25'), 'it goes on after the winning guess'],
    [(text) => text.replace('"secret":37', '"secret":"37"'), '“secret” is not a whole number'],
    [(text) => text.replace('"secret":37,', ''), '“secret” is missing'],
    [(text) => text.replace('[25,', '[1,1,1,1,1,25,'), 'more guesses than the game allows'],
    [(text) => text.replace('"date":"2026-03-01"', '"date":"2026-02-30"'), 'is not a date'],
    [(text) => text.replace('"reply":"low"', '"reply":"high"'), 'its replies do not fit its number'],
    [(text) => text.replace(/"players":\[.*?\]/, '"players":[]'), 'belongs to no player'],
    [
      (text) => text.replace('"hinted":false,"startedAt"', '"hinted":true,"startedAt"'),
      'cannot have a skill',
    ],
    [(text) => text.replace(/("daily".*?"hinted":)false/, '$1true'), 'its game has no hints'],
    [(text) => text.replace('"date":"2026-03-01"', '"date":"2026-03-02"'), 'not the one for its date'],
    [(text) => text.replace(/"records":\[(.*?\}\}),/, '"records":[$1,$1,'), 'the ID of an earlier entry'],
  ] as [(text: string) => string | Buffer, string][])(
    'refuses a bad file and changes nothing: %#',
    async (spoil, cause) => {
      const backup = await backupOf(await withSam())
      const app = open()
      await app.play('hilo', 5, 5)
      const before = await stored(app)
      expect(await restore(app, spoil(backup))).toEqual({
        kind: 'refused',
        reason: expect.stringContaining(cause),
      })
      expect(await stored(app)).toEqual(before)
    },
  )

  test('refuses a file over 100 MB', async () => {
    const app = open()
    app.world.file = join(app.folder, 'huge')
    writeFileSync(app.world.file, '')
    truncateSync(app.world.file, 100_000_001)
    expect(await app.call('restore')).toEqual({
      kind: 'refused',
      reason: expect.stringContaining('over 100 MB'),
    })
  })
})

describe('CSV', () => {
  async function exported(app: App, whose: 'player' | 'everyone') {
    app.world.file = join(scratchFolder(), 'games.csv')
    await app.call('exportCsv', whose)
    const text = readFileSync(app.world.file, 'utf8')
    return { text, rows: parse<Record<string, string>>(text, { bom: true, columns: true }) }
  }

  test('has fixed columns, a byte-order mark and Windows line ends', async () => {
    const { text, rows } = await exported(await withSam(), 'player')
    expect(text.split('\r\n')[0]).toBe(
      '\ufeffPlayer,Game,Kind,Daily date,Upper bound,Number,Outcome,Guesses,Numbers guessed,Hinted,Skill,Started,Ended,Game ID,Player ID',
    )
    expect(text).toContain(
      'Sam,Hot/Cold,ordinary,,50,37,won,4,25 | 10 | 40 | 37,no,75,2026-03-01 12:00:00,2026-03-01 12:00:00,',
    )
    expect(rows.map(({ Kind }) => Kind)).toEqual(['ordinary', 'daily'])
  })

  test('keeps every name as text', async () => {
    const cells = {
      'Zoë 李': 'Zoë 李',
      'a,"b";c': 'a,"b";c',
      '2Pac': '2Pac',
      '=1+1': "'=1+1",
      '@x': "'@x",
      '-2+3': "'-2+3",
      '007': "'007",
      '3/4': "'3/4",
      '1e5': "'1e5",
      TRUE: "'TRUE",
      'May 4': "'May 4",
    }
    const app = open()
    for (const name of Object.keys(cells)) {
      await app.call('addPlayer', name)
      await app.play('hilo', 1, 1)
    }
    expect((await exported(app, 'everyone')).rows.map(({ Player }) => Player)).toEqual(Object.values(cells))
    expect((await exported(app, 'player')).rows).toHaveLength(1)
  })

  test('a name cannot steer the suggested file name', async () => {
    const app = open()
    await app.call('addPlayer', '../a\\b:c')
    expect(await app.call('exportCsv', 'player')).toEqual({ kind: 'cancelled' })
    expect(app.world.suggestedName).toBe('HiLo games - .._a_b_c.csv')
  })
})
