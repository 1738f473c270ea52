import { defineConfig } from '@playwright/test'

export default defineConfig({
  testDir: 'e2e',
  // More need a display each, so `npm test` asks for them only where it can give them that.
  workers: 1,
  fullyParallel: true,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // The tours are the longest tests, so they start first and no worker is left with one at the end.
  projects: [
    { name: 'tours', testDir: 'e2e/tours' },
    { name: 'app', testIgnore: 'tours/**' },
  ],
})
