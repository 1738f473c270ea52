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
import { setTimeout as delay } from 'node:timers/promises'
import { expect, onTestFinished, test, vi } from 'vitest'
import { upTo } from '../../testing/chance'
import { handInBy } from '../../testing/hand-ins'
import { scratchFolder } from '../../testing/harness'
import { makeHandIn } from '../hand-in/format'
import { Arrivals, CHECKS_PER_LOOK, LOOKS_TO_SETTLE } from './arrivals'
import { only, tellsOf, together, type Delivered } from './read'
import { FILES_PER_BATCH, watchFolder, type FolderListener } from './watch'

vi.mock('node:fs/promises', { spy: true })

const [ADA, BO] = [makeHandIn(handInBy('Ada')), makeHandIn(handInBy('Bo'))]
const NOTHING = only({})
const textIn = (name: string, text: string): Delivered => only({ texts: [{ name, text }] })
const until = (check: () => void): Promise<void> => vi.waitFor(check, { timeout: 50_000, interval: 5 })

function begin() {
  const folder = scratchFolder()
  const arrivals = new Arrivals(folder)
  async function look(times = 1): Promise<Delivered> {
    const parts: Delivered[] = []
    for (let time = 0; time < times; time++) {
      for (const name of await arrivals.candidates()) {
        const arrival = await arrivals.lookAt(name)
        arrival?.accept()
        if (arrival) parts.push(arrival.delivered)
      }
    }
    return together(parts)
  }
  return { look, path: (name: string) => join(folder, name) }
}

function watch(folder: string) {
  const onDelivered = vi.fn<FolderListener['onDelivered']>(async () => {})
  const onReachable = vi.fn()
  const stop = watchFolder(folder, { onDelivered, onReachable }, 1)
  onTestFinished(stop)
  const batches = () => onDelivered.mock.calls.map(([{ texts }]) => texts.map(({ name }) => name))
  return { onDelivered, onReachable, stop, batches }
}

test('a whole hand-in is told at the first look, and again only if it changes', async () => {
  const { look, path } = begin()
  mkdirSync(path('7B'))
  writeFileSync(path('7B/a.txt'), ADA)
  expect(await look()).toEqual(textIn('7B/a.txt', ADA))
  expect(await look(LOOKS_TO_SETTLE)).toEqual(NOTHING)
  appendFileSync(path('7B/a.txt'), BO)
  expect(await look()).toEqual(textIn('7B/a.txt', ADA + BO))
})

test('a half-written file is waited for, and told as it is only if it stays so', async () => {
  const { look, path } = begin()
  for (const name of ['slow.txt', 'cut.txt']) writeFileSync(path(name), ADA.slice(0, 90))
  expect(await look(LOOKS_TO_SETTLE - 2)).toEqual(NOTHING)
  appendFileSync(path('slow.txt'), ADA.slice(90))
  expect(await look()).toEqual(textIn('slow.txt', ADA))
  expect(await look(LOOKS_TO_SETTLE)).toEqual(textIn('cut.txt', ADA.slice(0, 90)))
})

test('a zip that was unreadable while half copied is told of again once it is whole', async () => {
  const { look, path } = begin()
  const zip = zipSync({ 'Ada.txt': strToU8(ADA) })
  writeFileSync(path('a.zip'), zip.subarray(0, 90))
  expect(await look(LOOKS_TO_SETTLE)).toEqual(only({ unreadable: ['a.zip'] }))
  appendFileSync(path('a.zip'), zip.subarray(90))
  const whole = await look()
  expect(whole).toEqual(textIn('a.zip/Ada.txt', ADA))
  expect(['a.zip', 'a'].map((file) => tellsOf(whole, file))).toEqual([true, false])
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
  expect(await look()).toEqual(textIn('7B/a.txt', ADA))
})

test('a video and a huge text are each named once', async () => {
  const { look, path } = begin()
  for (const name of ['a.mp4', 'b.txt']) writeFileSync(path(name), '')
  truncateSync(path('b.txt'), 11 * 2 ** 20)
  expect(await look(LOOKS_TO_SETTLE)).toEqual(only({ skipped: ['a.mp4'], unreadable: ['b.txt'] }))
  appendFileSync(path('a.mp4'), 'more')
  expect(await look(LOOKS_TO_SETTLE)).toEqual(NOTHING)
})

test('a locked file is named once, and read when it is let go', async () => {
  const { look, path } = begin()
  writeFileSync(path('a.txt'), ADA)
  vi.mocked(readFile).mockRejectedValue(new Error('EBUSY'))
  const whileLocked = await look(2 * LOOKS_TO_SETTLE)
  vi.mocked(readFile).mockReset()
  expect(whileLocked).toEqual(only({ unreadable: ['a.txt'] }))
  expect(await look()).toEqual(textIn('a.txt', ADA))
})

test('with a term’s files, a look reads only the new one, and a change is still found in its turn', async () => {
  const { look, path } = begin()
  for (const number of upTo(2500)) writeFileSync(path(`${number}.txt`), ADA)
  expect((await look()).texts).toHaveLength(2500)
  vi.clearAllMocks()
  writeFileSync(path('new.txt'), BO)
  expect(await look()).toEqual(textIn('new.txt', BO))
  expect(readFile).toHaveBeenCalledTimes(1)
  expect(stat).toHaveBeenCalledTimes(CHECKS_PER_LOOK + 1)
  appendFileSync(path('999.txt'), BO)
  expect(await look(Math.ceil(2501 / CHECKS_PER_LOOK))).toEqual(textIn('999.txt', ADA + BO))
})

test('a folder that goes away and comes back gives only what came meanwhile', async () => {
  const [folder, elsewhere] = [join(scratchFolder(), 'share'), join(scratchFolder(), 'share')]
  mkdirSync(folder)
  writeFileSync(join(folder, 'a.txt'), ADA)
  const { batches, onReachable } = watch(folder)
  await until(() => expect(batches()).toEqual([['a.txt']]))
  renameSync(folder, elsewhere)
  await until(() => expect(onReachable).toHaveBeenLastCalledWith(false))
  writeFileSync(join(elsewhere, 'b.txt'), BO)
  renameSync(elsewhere, folder)
  await until(() => expect(batches()).toEqual([['a.txt'], ['b.txt']]))
  expect(onReachable.mock.calls).toEqual([[true], [false], [true]])
})

test('a batch that is rejected is offered again, and none follows a stop', async () => {
  const folder = scratchFolder()
  for (const number of upTo(FILES_PER_BATCH + 1)) writeFileSync(join(folder, `${number}.txt`), ADA)
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {})
  onTestFinished(() => logged.mockRestore())
  const { batches, onDelivered, stop } = watch(folder)
  onDelivered.mockRejectedValueOnce(new Error('Not now')).mockImplementationOnce(async () => stop())
  await until(() => expect(batches()).toHaveLength(2))
  await delay(50)
  const [first] = batches()
  expect(first).toHaveLength(FILES_PER_BATCH)
  expect(batches()).toEqual([first, first])
})
