import { svelte } from '@sveltejs/vite-plugin-svelte'
import { defineConfig } from 'electron-vite'

// A sandboxed preload cannot be an ES module, and the main process starts sooner as CommonJS.
const commonJs = { output: { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name].cjs' } } as const

// Every library is bundled, so the installed app needs no node_modules.
export default defineConfig({
  main: { build: { minify: true, rolldownOptions: commonJs } },
  preload: { build: { minify: true, rolldownOptions: commonJs } },
  renderer: { plugins: [svelte({ configFile: false })], build: { minify: true, modulePreload: false } },
})
