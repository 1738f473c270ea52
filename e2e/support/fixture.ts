import { test as base, expect } from '@playwright/test'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { makeCode, type CodedGame } from '../../src/main/engine/codes'
import { makeScratchFolder } from '../../src/main/testing/scratch'
import { withOwnDisplay } from './display'
import { HiLo, type LaunchOptions } from './hilo'

export interface Fixtures {
  /** A fresh user data folder. */
  profile: string
  /** Starts the app on that folder, as often as a test needs. Each named computer has a folder within it. */
  launch: (options?: LaunchOptions & { computer?: string }) => Promise<HiLo>
  hilo: HiLo
}

export const test = base.extend<Fixtures, { display: undefined }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern.
  display: [({}, use) => withOwnDisplay(() => use(undefined)), { scope: 'worker', auto: true }],

  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern.
  profile: async ({}, use) => {
    const folder = makeScratchFolder('hilo-e2e-')
    await use(folder)
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
  },

  launch: async ({ profile }, use) => {
    const launched: HiLo[] = []
    await use(async (options) => {
      const hilo = await HiLo.launch(join(profile, options?.computer ?? ''), options)
      launched.push(hilo)
      return hilo
    })
    for (const hilo of launched) await hilo.close()
    expect(
      launched.flatMap(({ errors, provoked }) => errors.filter((error) => !provoked?.test(error))),
    ).toEqual([])
  },

  hilo: async ({ launch }, use) => use(await launch()),
})

/** A code is how a player, and so a test, gets a game with a known number. */
export function codeFor(mode: CodedGame['mode'], bound: number, secret: number, help = true): string {
  return makeCode({ chooser: 'fair', lieAt: null, mode, bound, secret, help })
}

export { expect }
