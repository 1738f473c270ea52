import { parse } from 'csv-parse/sync'
import { readFileSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import type { EntryFault, FieldFault } from '../../shared/views/data'
import { CHOOSERS } from '../../shared/vocabulary'
import { dailyNumber } from '../engine/daily'
import { open, scratchFolder, type App } from '../testing/harness'
import { backupOf, restore, textsIn } from '../testing/stored'

async function withSam() {
  const app = open()
  await app.call('addPlayer', 'Sam')
  await app.call('changeSettings', { theme: 'dark' })
  await app.play('hot-cold', 37, 25, 10, 40, 37)
  await app.guess('daily', dailyNumber('2026-03-01'))
  await app.play('hilo', 700, 500)
  return app
}

async function stored(app: App) {
  await app.statistics()
  app.service.close()
  return textsIn(app.folder)
}

async function exported(app: App, whose: 'player' | 'everyone') {
  app.world.file = join(scratchFolder(), 'games.csv')
  await app.call('exportCsv', whose)
  const text = readFileSync(app.world.file, 'utf8')
  return { text, rows: parse<Record<string, string>>(text, { bom: true, columns: true }) }
}

const entry = (fault: EntryFault) => ({ kind: 'entry', fault })
const field = (field: string, fault: FieldFault) => ({ kind: 'field', field, fault })

describe('restoring', () => {
  test('on a new computer brings everything back, and a second time changes nothing', async () => {
    const original = await withSam()
    const backup = await backupOf(original)
    const app = open()
    expect(await restore(app, backup)).toMatchObject({
      kind: 'restored',
      gains: [
        { label: 'Guest', isNew: true, games: 0 },
        { label: 'Sam', isNew: true, games: 2, unfinished: 1, leftOut: 0 },
      ],
    })
    expect(await app.view()).toMatchObject({
      player: { name: 'Sam' },
      players: { length: 2 },
      settings: { theme: 'dark' },
    })
    expect(await app.statistics('hot-cold')).toEqual(await original.statistics('hot-cold'))
    expect(await app.game()).toEqual(await original.game())

    const once = await stored(app)
    expect(await restore(app, backup)).toMatchObject({ gains: [] })
    expect(await stored(app)).toEqual(once)
  })

  test('leaves the screen as it is when the backup has nothing new', async () => {
    const app = await withSam()
    await app.hint()
    await restore(app, await backupOf(app))
    expect((await app.shown()).hint).toMatchObject({ guess: 750 })
  })

  test('brings back games against every chooser, with their lies and hints', async () => {
    const original = open()
    for (const chooser of CHOOSERS) {
      await original.call('changeSettings', { hiloChooser: chooser })
      await original.play('hilo', 2, 500, 250, 125)
      await original.hint()
      await original.giveUp()
      await original.play('hilo', 2, 500, 250)
      await original.giveUp()
    }
    await original.play('hilo', 2, 500, 250)
    const backup = await backupOf(original)

    const app = open()
    await restore(app, backup)
    const gamesOf = async ({ view, profile: { games } }: App) => {
      const { player, settings } = await view()
      return [games.records(player.id), games.unfinished(player.id), settings.hiloChooser]
    }
    expect(await gamesOf(app)).toEqual(await gamesOf(original))
    expect((await exported(app, 'player')).rows.map(({ Kind }) => Kind).join()).toBe(
      'ordinary,ordinary,devious,devious,liar,liar',
    )
  })

  test('an old backup does not reopen a game that has ended since', async () => {
    const app = await withSam()
    const backup = await backupOf(app)
    await app.guess('hilo', 700)
    await restore(app, backup)
    expect(app.profile.games.unfinishedGames.all).toEqual([])
  })

  test('a later backup finishes a game that is unfinished here', async () => {
    const original = await withSam()
    const app = open()
    await restore(app, await backupOf(original))
    await original.guess('hilo', 700)
    await restore(app, await backupOf(original))
    expect([(await app.shown()).isUntouched, (await app.statistics('hilo')).totals.played]).toEqual([true, 1])
  })

  test('reads a name in a backup as it reads a typed one', async () => {
    const app = open()
    await restore(
      app,
      (await backupOf(await withSam())).replace(
        '"Sam"',
        '" \\u001b[32mZoe\\u0308\\nB\\u0000\\u009b\\u206e\\ufff9"',
      ),
    )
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
    [() => '', { kind: 'not-backup' }],
    [(text) => text.slice(0, -9), { kind: 'not-json' }],
    [() => '{"name":"something else"}', { kind: 'not-backup' }],
    [() => Buffer.from('PK\x03\x04\xff\xfe xl/workbook.xml', 'latin1'), { kind: 'not-backup' }],
    [() => 'Player,Game\r\n', { kind: 'not-backup' }],
    [(text) => Buffer.from(`\ufeff${text}`, 'utf16le'), { kind: 'not-utf8' }],
    [(text) => text.replace('"format":3', '"format":4'), { kind: 'newer' }],
    [(text) => text.replace('"records"', '"games"'), { kind: 'no-list', list: 'records' }],
    [(text) => text.replace('"theme":"dark"', '"theme":"plaid"'), { kind: 'setting' }],
    [
      (text) => text.replace('"secret":37', '"secret":51'),
      { ...entry('number-out-of-bounds'), list: 'records', number: 1 },
    ],
    [(text) => text.replace('"secret":37', '"secret":36'), entry('outcome')],
    [(text) => text.replace('"outcome":"won"', '"outcome":"lost"'), entry('outcome')],
    [(text) => text.replace('{"guess":25,', '{"guess":37,"reply":"correct"},$&'), entry('goes-on-after-win')],
    [(text) => text.replace('"secret":37', '"secret":"37"'), field('secret', 'not-number')],
    [(text) => text.replace('"secret":37,', ''), field('secret', 'missing')],
    [(text) => text.replace(/\{"guess":25,.*?\},/, '$&'.repeat(6)), entry('too-many-guesses')],
    [(text) => text.replace('"date":"2026-03-01"', '"date":"2026-02-30"'), field('source.date', 'not-date')],
    [(text) => text.replace('"reply":"low"', '"reply":"high"'), entry('replies')],
    [(text) => text.replace(/"players":.*?(?=,"unfinished")/, '"players":[]'), entry('no-player')],
    [(text) => text.replace(/("records".*?"firstHint":)null/, '$10'), entry('skill')],
    [(text) => text.replace(/("daily".*?"firstHint":)null/, '$10'), entry('no-hints')],
    [(text) => text.replace('"date":"2026-03-01"', '"date":"2026-03-02"'), entry('not-its-date')],
    [(text) => text.replace(/"records":\[(.*?\}),(?=\{"id")/, '"records":[$1,$1,'), entry('same-id')],
  ] as [(text: string) => string | Buffer, object][])(
    'refuses a bad file and changes nothing: %#',
    async (spoil, refusal) => {
      const backup = await backupOf(await withSam())
      const app = open()
      await app.play('hilo', 5, 5)
      const before = await stored(app)
      expect(await restore(app, spoil(backup))).toMatchObject({ kind: 'refused', refusal })
      expect(await stored(app)).toEqual(before)
    },
  )

  test('refuses a file over 200 MB', async () => {
    const app = open()
    app.world.file = join(app.folder, 'huge')
    writeFileSync(app.world.file, '')
    truncateSync(app.world.file, 200_000_001)
    expect(await app.call('restore')).toEqual({
      kind: 'refused',
      refusal: { kind: 'too-large', megabytes: 200 },
    })
  })
})

describe('a backup', () => {
  test('is named after the date, and the player if there is only one', async () => {
    const app = open()
    await app.call('renamePlayer', { id: (await app.view()).player.id, name: 'Sam/Kim' })
    await app.call('backUp')
    expect(app.world.suggestedName).toBe('HiLo backup - Sam_Kim - 2026-03-01.json')
    await app.call('addPlayer', 'Zoë')
    await app.call('backUp')
    expect(app.world.suggestedName).toBe('HiLo backup 2026-03-01.json')
  })
})

describe('CSV', () => {
  test('has fixed columns, a byte-order mark and Windows line ends', async () => {
    const { text, rows } = await exported(await withSam(), 'player')
    expect(text.split('\r\n')[0]).toBe(
      '\ufeffPlayer,Game,Kind,Daily date,Upper bound,Number,Outcome,Guesses,Numbers guessed,Hinted,Skill,Started,Ended,Game ID,Player ID,Counts',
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
    expect(app.world.suggestedName).toBe('HiLo games - _._a_b_c.csv')
  })
})
