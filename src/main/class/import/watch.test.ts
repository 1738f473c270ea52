import { strToU8, zipSync } from 'fflate'
import {
  appendFileSync,
  Dirent,
  mkdirSync,
  renameSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs'
import { readFile, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { upTo } from '../../testing/chance'
import { handInBy } from '../../testing/hand-ins'
import { scratchFolder } from '../../testing/harness'
import { findHandIns } from '../hand-in/find'
import { makeHandIn } from '../hand-in/format'
import type { Fate } from './collect'
import type { Delivery } from './read'
import { FILES_AT_ONCE, FolderWatch, LOOKS_TO_SETTLE } from './watch'

vi.mock('node:fs/promises', { spy: true })

const [ADA, BO] = [makeHandIn(handInBy('Ada')), makeHandIn(handInBy('Bo'))]

function fatesOf(delivery: Delivery): Fate[] {
  const kinds =
    'kind' in delivery
      ? [delivery.kind]
      : Array.from(findHandIns(delivery.text), (each) => ('cause' in each ? each.cause : 'added'))
  return kinds.map((kind) => ({ kind, name: null, file: delivery.file }))
}

function begin(folder = scratchFolder()) {
  const take = vi.fn(async (deliveries: Delivery[]) => deliveries.flatMap(fatesOf))
  const onChange = vi.fn()
  const watch = new FolderWatch(folder, take, onChange)
  /** Gives the texts that were read. */
  async function look(times = 1): Promise<Delivery[]> {
    take.mockClear()
    for (let time = 0; time < times; time++) await watch.look()
    return take.mock.calls.flat(2).filter((each) => 'text' in each)
  }
  const troubles = () => watch.troubles.map(({ file, kind }) => `${file} ${kind}`)
  return { watch, take, onChange, look, troubles, path: (name: string) => join(folder, name) }
}

test('a whole hand-in is read at the first look, and again only if it changes', async () => {
  const { look, path } = begin()
  mkdirSync(path('7B'))
  writeFileSync(path('7B/a.txt'), ADA)
  expect(await look()).toEqual([{ file: '7B/a.txt', text: ADA }])
  expect(await look(LOOKS_TO_SETTLE)).toEqual([])
  appendFileSync(path('7B/a.txt'), BO)
  expect(await look()).toEqual([{ file: '7B/a.txt', text: ADA + BO }])
})

test('a half-written file is waited for, and told as cut only if it stays so', async () => {
  const { look, path, troubles, onChange } = begin()
  for (const name of ['slow.txt', 'cut.txt']) writeFileSync(path(name), ADA.slice(0, 90))
  await look(LOOKS_TO_SETTLE - 1)
  appendFileSync(path('slow.txt'), ADA.slice(90))
  expect(await look()).toEqual([{ file: 'slow.txt', text: ADA }])
  expect(troubles()).toEqual([])
  onChange.mockClear()
  await look()
  expect(troubles()).toEqual(['cut.txt cut'])
  expect(onChange).toHaveBeenCalledOnce()
})

test('a zip that was unreadable while half copied stops being so once it is whole', async () => {
  const { look, path, troubles } = begin()
  const zip = zipSync({ 'Ada.txt': strToU8(ADA) })
  writeFileSync(path('a.zip'), zip.subarray(0, 90))
  await look(LOOKS_TO_SETTLE + 1)
  expect(troubles()).toEqual(['a.zip unreadable'])
  appendFileSync(path('a.zip'), zip.subarray(90))
  expect(await look()).toEqual([{ file: 'a.zip/Ada.txt', text: ADA }])
  await look(LOOKS_TO_SETTLE)
  expect(troubles()).toEqual([])
})

test('reparse points, which Windows lists as links, are read, and real links are not', async () => {
  const { look, path } = begin()
  mkdirSync(path('7B'))
  writeFileSync(path('7B/a.txt'), ADA)
  symlinkSync(path('7B'), path('link'), 'junction')
  const answers = { isFile: false, isDirectory: false, isSymbolicLink: true }
  for (const [question, answer] of Object.entries(answers)) {
    const spy = vi.spyOn(Dirent.prototype, question as keyof typeof answers).mockReturnValue(answer)
    onTestFinished(() => spy.mockRestore())
  }
  expect(await look()).toEqual([{ file: '7B/a.txt', text: ADA }])
})

test('a video is passed over, and a huge text is named once and never read', async () => {
  const { look, path, troubles } = begin()
  for (const name of ['a.mp4', 'b.txt']) writeFileSync(path(name), '')
  truncateSync(path('b.txt'), 11 * 2 ** 20)
  vi.clearAllMocks()
  await look(3 * LOOKS_TO_SETTLE)
  expect(troubles()).toEqual(['b.txt unreadable'])
  expect(readFile).not.toHaveBeenCalled()
})

test('a locked file is named once, and read as soon as it is let go', async () => {
  const { look, path, troubles } = begin()
  writeFileSync(path('a.txt'), ADA)
  vi.mocked(readFile).mockRejectedValue(new Error('EBUSY'))
  await look(100)
  vi.mocked(readFile).mockReset()
  expect(troubles()).toEqual(['a.txt unreadable'])
  expect(await look()).toEqual([{ file: 'a.txt', text: ADA }])
  expect(troubles()).toEqual([])
})

test('with a term’s files, a look reads only the new one, and a change is still found in its turn', async () => {
  const { look, path } = begin()
  for (const number of upTo(2500)) writeFileSync(path(`${number}.txt`), ADA)
  expect(await look()).toHaveLength(2500)
  vi.clearAllMocks()
  writeFileSync(path('new.txt'), BO)
  expect(await look()).toEqual([{ file: 'new.txt', text: BO }])
  expect(readFile).toHaveBeenCalledTimes(1)
  expect(vi.mocked(stat).mock.calls.length).toBeLessThanOrEqual(FILES_AT_ONCE + 1)
  appendFileSync(path('999.txt'), BO)
  expect(await look(Math.ceil(2501 / FILES_AT_ONCE))).toEqual([{ file: '999.txt', text: ADA + BO }])
})

test('a folder that goes away and comes back gives only what came meanwhile', async () => {
  const [folder, elsewhere] = [join(scratchFolder(), 'share'), join(scratchFolder(), 'share')]
  mkdirSync(folder)
  writeFileSync(join(folder, 'a.txt'), ADA)
  const { look, watch } = begin(folder)
  expect(await look()).toMatchObject([{ file: 'a.txt' }])
  renameSync(folder, elsewhere)
  await look()
  expect(watch.isReachable).toBe(false)
  writeFileSync(join(elsewhere, 'b.txt'), BO)
  renameSync(elsewhere, folder)
  expect(await look()).toMatchObject([{ file: 'b.txt' }])
  expect(watch.isReachable).toBe(true)
})

test('files come in batches, and one that is rejected is offered again', async () => {
  const { look, path, take } = begin()
  for (const number of upTo(FILES_AT_ONCE + 1)) writeFileSync(path(`${number}.txt`), ADA)
  take.mockRejectedValueOnce(new Error('Not now'))
  await expect(look()).rejects.toThrow('Not now')
  await look()
  expect(take.mock.calls.map(([{ length }]) => length)).toEqual([FILES_AT_ONCE, 1])
})
