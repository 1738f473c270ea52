import { defineConfig } from '@playwright/test'

// Two installers at a time would meet in the same folder.
export default defineConfig({ testMatch: '*.spec.ts', workers: 1, reporter: 'list' })
