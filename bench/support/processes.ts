/** Figures for a process and all its descendants, from Linux's /proc. */
import { readdirSync, readFileSync } from 'node:fs'

export function pssMegabytes(pid: number): number {
  const kilobytes = familyOf(pid).map((each) => /^Pss: +(\d+)/m.exec(read(`${each}/smaps_rollup`))?.[1])
  return sum(kilobytes) / 1024
}

/** Time on a processor so far, by thread, so that a thread that ends takes nothing away from the others. */
export function cpuMilliseconds(pid: number): Map<string, number> {
  const threads = familyOf(pid).flatMap(threadsOf)
  return new Map(threads.map((thread) => [thread, Number(read(`${thread}/schedstat`).split(' ')[0]) / 1e6]))
}

function familyOf(pid: number): number[] {
  const children = threadsOf(pid).flatMap((thread) => read(`${thread}/children`).match(/\d+/g) ?? [])
  return [pid, ...children.map(Number).flatMap(familyOf)]
}

function threadsOf(pid: number): string[] {
  return readdirSync(`/proc/${pid}/task`).map((thread) => `${pid}/task/${thread}`)
}

function read(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, 'utf8')
  } catch {
    // The thread ended after it was listed.
    return ''
  }
}

function sum(numbers: (string | undefined)[]): number {
  return numbers.reduce((total, number) => total + Number(number ?? 0), 0)
}
