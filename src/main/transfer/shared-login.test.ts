/** One login on several computers: with a roaming profile, and with a folder on a share. */
import { cpSync, existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import { dailyNumber } from '../engine/daily'
import { homeOf } from '../storage/format'
import { makeSet, paste } from '../testing/class'
import { handInBy } from '../testing/hand-ins'
import { open, scratchFolder, type App } from '../testing/harness'
import {
  backupOf,
  bothOf,
  copyOf,
  failReading,
  filesIn,
  FIXTURES,
  letRetriesRun,
  livedIn,
  restore,
  statesDuring,
  textsIn,
} from '../testing/stored'

let launches = 0

/** Each launch is a minute after the one before. */
async function launch(host: string, folder: string, day = '2026-03-02') {
  const app = open(folder, `${day}T08:00`, null, host)
  app.world.time += ++launches * 60_000
  await app.view()
  return app
}

/** As Windows copies a roaming profile: file by file, and the newer file wins. */
function roam(from: string, to = scratchFolder()): string {
  const timeOf = (path: string) => Math.round(statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0)
  for (const file of filesIn(from)) {
    if (timeOf(join(from, file)) > timeOf(join(to, file)))
      cpSync(join(from, file), join(to, file), { preserveTimestamps: true })
  }
  return to
}

async function solve(app: App, puzzle: string, ...guesses: number[]) {
  for (const guess of guesses)
    await app.call('moveInPuzzle', { puzzle, move: { kind: 'guess', text: String(guess) } })
}

async function contents(app: App) {
  const { records, puzzles, collectedHandIns } = JSON.parse(await backupOf(app))
  const { players, notices } = await app.view()
  return {
    notices,
    players: players.map(({ label }) => label).sort(),
    secrets: records.map(({ secret }) => secret).sort((one, other) => one - other),
    stars: puzzles.map(({ puzzle, stars }) => `${puzzle} ${stars}`).sort(),
    handIns: collectedHandIns.length,
  }
}

const othersFiles = ({ folder, profile }: App) =>
  Object.entries(textsIn(folder)).filter(([file]) => !file.startsWith(profile.disk.home))

describe.each(['roaming', 'roaming, the other way round', 'a share'])('at once, with %s', (kind) => {
  test('every game, star and hand-in is found on every computer', async () => {
    const first = await livedIn()
    const set = await makeSet(first, 'Week 1')
    const copy = () => (kind === 'a share' ? first.folder : roam(first.folder))
    const [one, other] = [await launch('here', copy()), await launch('there', copy())]
    const untouched = othersFiles(other)

    await other.play('hot-cold', 2, 2)
    await solve(other, 'hearts-2', 1, 1, 2, 3, 4, 5, 6, 7)
    await paste(other, handInBy('Bo', { set }))
    await other.call('addPlayer', 'Lou')
    await other.play('hilo', 4, 4)
    expect(othersFiles(other)).toEqual(untouched)
    await one.play('hot-cold', 1, 1)
    await solve(one, 'hearts-1', 1, 2, 3, 4)
    await paste(one, handInBy('Ada', { set }))
    await one.call('addPlayer', 'Kim')
    await one.play('hilo', 3, 3)

    for (const app of kind === 'roaming' ? [one, other] : [other, one]) roam(app.folder, first.folder)
    for (const host of ['here', 'there', 'new']) {
      expect(await contents(await launch(host, copyOf(first.folder)))).toEqual({
        notices: [],
        players: ['Guest', 'Kim', 'Lou', 'Sam'],
        secrets: [1, 2, 3, 4, 37],
        stars: ['hearts-1 3', 'hearts-2 1'],
        handIns: 2,
      })
    }
  })
})

describe('in turn', () => {
  async function onTwo() {
    const { folder, sam } = await livedIn()
    await launch('there', folder)
    return { sam, on: (host: string) => launch(host, folder) }
  }

  test('a new computer has the settings, the player and the game in progress', async () => {
    const { on } = await onTwo()
    const there = await on('there')
    expect(await there.view()).toMatchObject({ settings: { theme: 'dark' }, player: { label: 'Sam' } })
    await there.guess('hilo', 800)
    expect((await (await on('here')).game()).turns).toMatchObject([{ guess: 500 }, { guess: 800 }])
  })

  test('the later name and the later bound hold, each by itself', async () => {
    const { on, sam } = await onTwo()
    const [here, there] = [await on('here'), await on('there')]
    await here.call('renamePlayer', { id: sam, name: 'Samira' })
    await there.call('setBound', { name: 'hiloBound', text: '77' })
    for (const host of ['here', 'there'])
      expect(await (await on(host)).view()).toMatchObject({
        player: { name: 'Samira' },
        settings: { hiloBound: 77 },
      })
  })

  test.for([
    ['there', 'new', 'here'],
    ['new', 'here', 'there'],
  ])('a deleted player stays deleted, with their class, and is erased everywhere: %s', async (hosts) => {
    const { on, sam } = await onTwo()
    const teacher = await on('here')
    await paste(teacher, handInBy('Ada', { set: await makeSet(teacher, 'Week 1') }))
    await on('there')
    await (await on('here')).call('deletePlayer', sam)
    for (const host of [...hosts, ...hosts])
      expect(await contents(await on(host))).toMatchObject({ players: ['Guest'], secrets: [], handIns: 0 })
    expect(Object.values(textsIn(teacher.folder)).join()).not.toMatch(/\b(Sam|Ada)\b/)
  })

  test('a player who plays on elsewhere after being deleted keeps what came after', async () => {
    const { on, sam } = await onTwo()
    const [here, there] = [await on('here'), await on('there')]
    await here.call('deletePlayer', sam)
    await there.play('hot-cold', 9, 9)
    for (const host of ['here', 'there', 'new'])
      expect(await contents(await on(host))).toMatchObject({ players: ['Guest', 'Sam'], secrets: [9] })
  })

  test('a reset holds, and so does a restore after it', async () => {
    const { on, sam } = await onTwo()
    const here = await on('here')
    const backup = await backupOf(here)
    await here.call('resetStatistics', sam)
    await here.play('hot-cold', 9, 9)
    for (const host of ['new', 'there', 'here']) expect((await contents(await on(host))).secrets).toEqual([9])
    await restore(await on('here'), backup)
    for (const host of ['new', 'there']) expect((await contents(await on(host))).secrets).toEqual([9, 37])
  })

  test('merged players stay one', async () => {
    const { on, sam } = await onTwo()
    const here = await on('here')
    await here.call('addPlayer', 'Samira')
    await here.play('hot-cold', 9, 9)
    const into = (await (await on('there')).view()).players.at(-1).id
    await (await on('here')).call('mergePlayers', { from: sam, into })
    for (const host of ['new', 'there', 'here'])
      expect(await contents(await on(host))).toMatchObject({ players: ['Guest', 'Samira'], secrets: [9, 37] })
  })

  describe.each([
    ['there', 'here', 'new'],
    ['here', 'new', 'there'],
  ])('first on %s', (...hosts) => {
    test.for(['deletePlayer', 'resetStatistics'] as const)(
      '%s takes nothing from someone who was merged into that player elsewhere',
      async (call) => {
        const { on, sam } = await onTwo()
        const [there, here] = [await on('there'), await on('here')]
        await there.call('addPlayer', 'Kim')
        await there.play('hot-cold', 9, 9)
        await solve(there, 'hearts-1', 1, 2, 3, 4)
        await there.call('mergePlayers', { from: (await there.view()).player.id, into: sam })
        await here.call(call, sam)
        for (const host of hosts)
          expect(await contents(await on(host))).toMatchObject({
            players: ['Guest', 'Sam'],
            secrets: [9, 37],
            stars: ['hearts-1 3'],
          })

        await (await on('here')).call(call, sam)
        for (const host of hosts) expect((await contents(await on(host))).secrets).toEqual([])
      },
    )

    test('a game that ended before a reset stays ended, and one that is still going stays', async () => {
      const { on, sam } = await onTwo()
      const [there, here] = [await on('there'), await on('here')]
      await there.play('hot-cold', 9, 20)
      await here.guess('hilo', 700)
      await here.call('resetStatistics', sam)
      for (const host of hosts)
        expect((await on(host)).profile.games.unfinished(sam)).toMatchObject([{ mode: 'hot-cold' }])
    })

    test('a Daily that ended before a reset is no first attempt where it was also begun', async () => {
      const { on, sam } = await onTwo()
      const [there, here] = [await on('there'), await on('here')]
      const number = dailyNumber('2026-03-02')
      await there.guess('daily', (number % 100) + 1)
      await here.guess('daily', number)
      await here.call('resetStatistics', sam)
      for (const host of hosts) {
        const app = await on(host)
        await app.call('show', 'daily')
        expect(await app.game()).toMatchObject({ outcome: null, isFirstAttempt: false })
      }
    })
  })

  test('a name that is given after a merge holds', async () => {
    const { on, sam } = await onTwo()
    await (await on('here')).call('addPlayer', 'Samira')
    const into = (await (await on('there')).view()).players.at(-1).id
    const here = await on('here')
    await here.call('mergePlayers', { from: sam, into })
    here.world.time += 1000
    await here.call('renamePlayer', { id: into, name: 'Sami' })
    for (const host of ['there', 'here']) expect((await contents(await on(host))).players).toContain('Sami')
  })

  test.for([
    ['deletePlayer', ['Guest']],
    ['resetStatistics', ['Guest', 'Sam']],
  ] as const)('%s holds though roaming removes no file', async ([call, players]) => {
    const { folder, sam } = await livedIn()
    const here = await launch('here', roam(folder))
    await here.call(call, sam)
    here.service.close()
    roam(here.folder, folder)
    for (const host of ['new', 'here'])
      expect(await contents(await launch(host, folder))).toMatchObject({ notices: [], players, secrets: [] })
  })

  test('a deleted player stays deleted after a kill while a stale folder is taken in', async () => {
    const { on, sam } = await onTwo()
    const [here, there] = [await on('here'), await on('there')]
    await there.call('changeSettings', { theme: 'light' })
    here.world.time = there.world.time
    await here.call('deletePlayer', sam)
    for (const state of await statesDuring(here.folder, () => on('here')))
      expect((await contents(await launch('here', state))).players).toEqual(['Guest'])
  })

  test('a deleted player stays deleted, though a clock ran ahead while they played', async () => {
    const { on, sam } = await onTwo()
    const there = await on('there')
    there.world.time += 60 * 60_000
    await solve(there, 'hearts-2', 1)
    await (await on('here')).call('deletePlayer', sam)
    for (const host of ['there', 'here']) expect((await contents(await on(host))).players).toEqual(['Guest'])
  })

  test('a reset that was refused erases nothing elsewhere', async () => {
    const { folder, sam, log } = await livedIn()
    await launch('there', folder)
    const here = await launch('here', folder)
    const mend = failReading(folder, bothOf(log))
    expect(await here.call('resetStatistics', sam)).not.toEqual([])
    mend()
    expect((await contents(await launch('there', folder))).secrets).toEqual([37])
  })

  test('a reset that meets a busy log is carried out later', async () => {
    const { on, sam } = await onTwo()
    const here = await on('here')
    await here.call('resetStatistics', sam)
    const mend = failReading(here.folder, bothOf(`format-3/there/games-${sam}.jsonl`))
    await on('there')
    mend()
    expect((await contents(await on('there'))).secrets).toEqual([])
  })

  test('a game that only waits to be played is not dealt on two computers', async () => {
    const here = await launch('here', scratchFolder())
    await here.call('show', 'hot-cold')
    const there = await launch('there', here.folder)
    await there.call('show', 'hot-cold')
    expect((await there.game()).id).not.toBe((await here.game()).id)
  })
})

test('computers that began apart have one Guest, unless both have played', async () => {
  const folder = scratchFolder()
  for (const host of ['one', 'two', 'three']) roam((await launch(host, scratchFolder())).folder, folder)
  expect((await contents(await launch('one', folder))).players).toEqual(['Guest'])
})

test('a kill at any write of taking in loses and doubles nothing', async () => {
  const { folder } = await livedIn()
  const expected = await contents(await launch('there', copyOf(folder)))
  const states = await statesDuring(folder, () => launch('there', folder))
  expect(states.length).toBeGreaterThan(8)
  for (const state of states) expect(await contents(await launch('there', state))).toEqual(expected)
})

test('another computer’s busy file is taken in later, and its damaged one is left to it', async () => {
  const { folder, log } = await livedIn()
  writeFileSync(join(folder, 'format-3/here/players.json'), '{"for')
  const mend = failReading(folder, bothOf(log))
  const there = await launch('there', folder)
  expect((await there.view()).notices).toEqual([{ kind: 'unreadable', file: log }])
  mend()
  await letRetriesRun()
  await vi.waitFor(async () =>
    expect(await contents(there)).toMatchObject({ notices: [], players: ['Guest', 'Sam'], secrets: [37] }),
  )
  expect(there.read('format-3/here/players.json')).toBe('{"for')
})

test('old files that cannot be removed do not keep another computer’s work out', async () => {
  const { folder } = await livedIn()
  cpSync(join(FIXTURES, 'profile-format-2'), folder, { recursive: true })
  mkdirSync(join(folder, 'format-2/no-file.json'))
  vi.spyOn(console, 'error').mockImplementation(() => {})
  expect((await contents(await launch('there', folder))).players).toContain('Sam')
})

test('the folder of a computer that is gone is removed three months after it was taken in', async () => {
  const { folder } = await livedIn()
  const isThere = async (day: string) => (
    await launch('there', folder, day),
    existsSync(join(folder, 'format-3/here'))
  )
  expect([await isThere('2026-03-02'), await isThere('2026-05-20'), await isThere('2026-06-10')]).toEqual([
    true,
    true,
    false,
  ])
  expect((await contents(await launch('here', folder))).secrets).toEqual([37])
})

test('a host’s folder is the same on every network, and a name cannot steer it', () => {
  expect(['Lab-12.local', 'LAB-12.school.example', '10.0.0.7', '../x', ''].map(homeOf)).toEqual([
    'format-3/lab-12/',
    'format-3/lab-12/',
    'format-3/10_0_0_7/',
    'format-3/_/',
    'format-3/_/',
  ])
})
