import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['{src,scripts}/**/*.test.{ts,js}'],
    setupFiles: ['src/main/testing/seed.ts'],
    testTimeout: 60_000,
  },
})
