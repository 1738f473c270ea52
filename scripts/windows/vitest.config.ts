import { defineConfig } from 'vitest/config'
import base from '../../vitest.config.js'
import { WineWorker } from './wine-worker.js'

export default defineConfig({
  test: {
    ...base.test,
    include: ['src/main/{storage,transfer,class}/**/*.test.ts', 'scripts/windows/*.wine.ts'],
    setupFiles: [base.test?.setupFiles ?? [], 'scripts/windows/no-links.ts'].flat(),
    pool: { name: 'wine', createPoolWorker: (options) => new WineWorker(options) },
    // Each use of a file is a call to Wine's server.
    testTimeout: 300_000,
  },
})
