import { resolve } from 'node:path'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['{src,scripts}/**/*.test.{ts,js}'],
    setupFiles: ['src/main/testing/seed.ts'],
    // As in the build. An alias reaches only the packages that Vitest compiles itself.
    alias: { atomically: resolve('src/main/storage/write-file.ts') },
    server: { deps: { inline: ['electron-store', /node_modules.conf\b/] } },
    testTimeout: 60_000,
    // By default one core is left idle, which on two cores is half of them.
    maxWorkers: '100%',
  },
})
