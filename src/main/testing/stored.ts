/** Ways to look at a data folder, and to make it misbehave. */
import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { join } from 'node:path'
import { onTestFinished, vi } from 'vitest'
import { Folder } from '../storage/folder'
import { open, scratchFolder, type App } from './harness'

/** These stand for what users have stored. They are never edited or generated again. */
export const FIXTURES = join(import.meta.dirname, 'fixtures')

export function filesIn(folder: string): string[] {
  return fs
    .readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.includes('.json'))
    .map((file) => file.replaceAll('\\', '/'))
    .sort()
}

export function textsIn(folder: string): Record<string, string> {
  return Object.fromEntries(
    filesIn(folder).map((file) => [file, fs.readFileSync(join(folder, file), 'utf8')]),
  )
}

export const setAsideIn = (app: App) =>
  filesIn(app.folder)
    .filter((file) => file.includes('.damaged-'))
    .map(app.read)

export const logOf = (player: string) => `format-3/here/games-${player}.jsonl`
export const spareOf = (file: string) => file.replace('.json', '.spare.json')
export const bothOf = (file: string) => [file, spareOf(file)]

export function copyOf(folder: string): string {
  const copy = scratchFolder()
  fs.cpSync(folder, copy, { recursive: true })
  return copy
}

/** A profile with something in every kind of file. Sam has won at Hot/Cold, and has guessed 500 where 700 wins. */
export async function livedIn(folder?: string) {
  const app = open(folder)
  await app.call('addPlayer', 'Sam')
  await app.call('changeSettings', { theme: 'dark' })
  await app.call('show', 'you-choose')
  await app.call('newGame')
  await app.play('hot-cold', 37, 25, 37)
  await app.play('hilo', 700, 500)
  await app.statistics()
  await app.service.tidyUp()
  const sam = (await app.view()).player.id
  return { ...app, sam, log: logOf(sam) }
}

/** The folder as a kill would leave it before each write or removal, and after the last. */
export async function statesDuring(folder: string, work: () => Promise<unknown>): Promise<string[]> {
  const states: string[] = []
  const { prepare } = Folder.prototype
  const { rmSync } = fs
  const writing = vi.spyOn(Folder.prototype, 'prepare').mockImplementation(function (this: Folder, file) {
    states.push(copyOf(folder))
    return prepare.call(this, file)
  })
  const stopWatching = replaceInFs('rmSync', (...args) => (states.push(copyOf(folder)), rmSync(...args)))
  await work()
  writing.mockRestore()
  stopWatching()
  return [...states, copyOf(folder)]
}

/** Each of these returns the function that ends the fault. */
export function failWriting(code: string, isStruck: (file: string) => boolean = () => true): () => void {
  const { prepare } = Folder.prototype
  const spy = vi.spyOn(Folder.prototype, 'prepare').mockImplementation(function (this: Folder, file) {
    if (isStruck(file)) throw Object.assign(new Error(code), { code })
    return prepare.call(this, file)
  })
  onTestFinished(() => spy.mockRestore())
  return () => spy.mockRestore()
}

/** Lets so many more bytes be written. As on a real disk, the write that runs out is short, and the next one fails. */
export async function fillDisk(freeBytes: number): Promise<() => void> {
  let free = freeBytes
  const { writeSync } = fs
  const write = (file: number, bytes: Buffer, offset: number, length: number) => {
    if (free === 0) throw Object.assign(new Error('ENOSPC'), { code: 'ENOSPC' })
    const written = writeSync(file, bytes, offset, Math.min(length, free))
    free -= written
    return written
  }
  const handle = await fs.promises.open(import.meta.filename)
  await handle.close()
  const spy = vi.spyOn(Object.getPrototypeOf(handle), 'writeFile').mockImplementation(async function (
    this: typeof handle,
    text,
  ) {
    fs.writeFileSync(this.fd, Buffer.from(String(text)))
  })
  onTestFinished(() => spy.mockRestore())
  const stop = replaceInFs('writeSync', write as typeof writeSync)
  return () => (stop(), spy.mockRestore())
}

export function failReading(folder: string, files: string[]): () => void {
  const { readFileSync } = fs
  const paths: unknown[] = files.map((file) => join(folder, file))
  return replaceInFs('readFileSync', ((...args: Parameters<typeof readFileSync>) => {
    if (paths.includes(args[0])) throw Object.assign(new Error('EBUSY'), { code: 'EBUSY' })
    return readFileSync(...args)
  }) as typeof readFileSync)
}

export function restrict(folders: string[], mode: number): () => void {
  // Root may do anything, so it becomes another user for the while.
  const isRoot = process.geteuid?.() === 0
  for (const folder of folders) fs.chmodSync(folder, mode)
  if (isRoot) process.seteuid?.('nobody')
  return () => {
    if (isRoot) process.seteuid?.(0)
    for (const folder of folders) fs.chmodSync(folder, 0o755)
  }
}

/** Lets everything that failed have its next attempt. */
export async function letRetriesRun(): Promise<void> {
  const clock = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 60_000)
  await vi.advanceTimersByTimeAsync(1000)
  clock.mockRestore()
}

export async function backupOf(app: App): Promise<string> {
  app.world.file = join(scratchFolder(), 'backup.json')
  await app.call('backUp')
  return fs.readFileSync(app.world.file, 'utf8')
}

export function restore(app: App, contents: string | Buffer) {
  app.world.file = join(scratchFolder(), 'backup.json')
  fs.writeFileSync(app.world.file, contents)
  return app.call('restore')
}

function replaceInFs<Name extends 'rmSync' | 'readFileSync' | 'writeSync'>(
  name: Name,
  replacement: (typeof fs)[Name],
): () => void {
  const original = fs[name]
  const use = (chosen: (typeof fs)[Name]) => {
    fs[name] = chosen
    syncBuiltinESMExports()
  }
  use(replacement)
  onTestFinished(() => use(original))
  return () => use(original)
}
