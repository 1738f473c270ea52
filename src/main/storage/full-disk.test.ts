import { chmodSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { begin, finishGame, makeSet, paste, runOf } from '../testing/class'
import { handInBy, WEEK_1 } from '../testing/hand-ins'
import { open, scratchFolder, type App } from '../testing/harness'
import { backupOf, copyOf, fillDisk, letRetriesRun, livedIn } from '../testing/stored'
import { replaceFile } from './write-file'

const DISK_FULL = { kind: 'saving-fails', cause: 'disk-full' }

/** Does some work with more and more bytes free, until it says that they were enough. */
async function untilItFits(work: (free: number) => Promise<boolean>) {
  let failures = 0
  for (let free = 0; !(await work(free)); free = Math.ceil(free * 1.5) + 20) failures++
  expect(failures).toBeGreaterThan(3)
}

async function withFree<Result>(bytes: number, work: () => Promise<Result>) {
  const mend = await fillDisk(bytes)
  return work().finally(mend)
}

/** What a launch after a kill would find. No file may be damaged or half written. */
async function storedIn(app: App, list: 'records' | 'collectedHandIns') {
  const revived = open(copyOf(app.folder))
  const { length } = JSON.parse(await backupOf(revived))[list]
  expect((await revived.view()).notices.filter(({ kind }) => kind !== 'missing')).toEqual([])
  expect(readdirSync(app.folder, { recursive: true }).join()).not.toMatch(/\.tmp-|\.damaged-/)
  return length
}

test('collecting keeps the earlier hand-ins, says that saving fails, and saves once there is room', async () => {
  const before = open()
  const set = await makeSet(before, 'Week 1')
  const handIns = Array.from({ length: 38 }, (_, index) => handInBy(`Pupil ${index}`, { set }))
  await paste(before, ...handIns.slice(0, 30))

  await untilItFits(async (free) => {
    const app = open(copyOf(before.folder))
    const { notices } = await withFree(free, () => paste(app, ...handIns.slice(30)).then(app.view))
    expect(notices.length === 0 ? [38] : [30, 38]).toContain(await storedIn(app, 'collectedHandIns'))
    if (notices.length === 0) return true
    expect(notices).toEqual([DISK_FULL])
    await letRetriesRun()
    expect(await storedIn(app, 'collectedHandIns')).toBe(38)
    return false
  })
})

test('the log of games takes a whole line or none', async () => {
  const before = await livedIn()
  await untilItFits(async (free) => {
    const app = open(copyOf(before.folder))
    const { notices } = await withFree(free, () => app.guess('hilo', 700).then(app.view))
    expect(notices.length === 0 ? [2] : [1, 2]).toContain(await storedIn(app, 'records'))
    await letRetriesRun()
    expect(await storedIn(app, 'records')).toBe(2)
    return notices.length === 0
  })
})

test.for(['backUp', 'exportCsv', 'exportExcel', 'a PDF'] as const)(
  '%s leaves the earlier file of its name, and says why',
  async (kind) => {
    const app = await livedIn()
    const set = await makeSet(app, 'Week 1')
    await paste(app, handInBy('Ada', { set }))
    const [{ id }] = await app.call('listClasses')
    const save = () =>
      kind === 'a PDF'
        ? app.call('exportResults', { of: { class: id }, format: 'pdf' })
        : app.call(kind, kind === 'exportCsv' ? 'everyone' : undefined)
    const folder = scratchFolder()
    const file = (app.world.file = join(folder, 'saved'))
    await save()
    const good = readFileSync(file)

    await untilItFits(async (free) => {
      const result = await withFree(free, save)
      expect(readdirSync(folder)).toEqual(['saved'])
      if (result.kind === 'written') return true
      expect(result).toEqual({ kind: 'refused', refusal: { kind: 'unwritable', cause: 'disk-full' } })
      expect(readFileSync(file).equals(good)).toBe(true)
      return false
    })
    // A spreadsheet's packed size changes a little with its time.
    expect(statSync(file).size).toBeGreaterThan(good.length - 10)
  },
)

test('a hand-in that does not fit leaves no file', async () => {
  const folder = scratchFolder()
  const set = { ...WEEK_1, help: true }
  const app = await begin('Ada', set, open(undefined, undefined, folder))
  await finishGame(app)
  const run = await runOf(app)
  await untilItFits(async (free) => {
    const outcome = await withFree(free, () => app.call('handIn', run))
    const isSaved = !JSON.stringify(outcome).includes('"full"')
    expect(readdirSync(folder)).toHaveLength(isSaved ? 1 : 0)
    return isSaved
  })
})

test.skipIf(process.platform === 'win32')('a private file stays private when it is replaced', () => {
  const file = join(scratchFolder(), 'backup.json')
  writeFileSync(file, 'old')
  chmodSync(file, 0o600)
  replaceFile(file, 'new')
  expect([readFileSync(file, 'utf8'), statSync(file).mode & 0o777]).toEqual(['new', 0o600])
})
