import { readdirSync, readFileSync } from 'node:fs'
import { open } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { scratchFolder } from '../../testing/harness'
import { NO_ANSWER_MS, saveToFolder } from './save'

vi.mock('node:fs/promises', { spy: true })

test('namesakes who hand in at once, and a later hand-in, each get a file', async () => {
  const folder = scratchFolder()
  await Promise.all(['one', 'other'].map((text) => saveToFolder(folder, 'Sam', text)))
  expect(await saveToFolder(folder, 'Sam', 'one, longer')).toBeNull()
  expect(readFileSync(join(folder, 'Sam (3).txt'), 'utf8')).toBe('one, longer')
  const texts = readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'))
  expect(texts.sort()).toEqual(['one', 'one, longer', 'other'])
})

test('a folder that is away is not made', async () => {
  const parent = scratchFolder()
  expect(await saveToFolder(join(parent, 'share'), 'Sam', 'text')).toBe('away')
  expect(readdirSync(parent)).toEqual([])
})

test.each([
  ['EACCES', 'not-allowed'],
  ['EDQUOT', 'full'],
  ['EHOSTDOWN', 'away'],
  ['EIO', 'failed'],
])('%s is told as %s', async (code, problem) => {
  vi.mocked(open).mockRejectedValueOnce(Object.assign(new Error(), { code }))
  expect(await saveToFolder(scratchFolder(), 'Sam', 'text')).toBe(problem)
})

test('a share that never answers is away', async () => {
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  vi.mocked(open).mockReturnValueOnce(new Promise(() => {}))
  const result = saveToFolder(scratchFolder(), 'Sam', 'text')
  vi.advanceTimersByTime(NO_ANSWER_MS)
  expect(await result).toBe('away')
})
