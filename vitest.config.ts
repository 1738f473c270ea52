import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['{src,scripts}/**/*.test.{ts,js}'],
    setupFiles: ['src/main/testing/seed.ts'],
    testTimeout: 60_000,
    // By default one core is left idle, which on two cores is half of them.
    maxWorkers: '100%',
  },
})
