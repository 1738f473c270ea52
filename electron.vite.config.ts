import { svelte } from '@sveltejs/vite-plugin-svelte'
import { defineConfig } from 'electron-vite'
import { readTranslations } from './scripts/messages/files.js'

// A sandboxed preload cannot be an ES module, and the main process starts sooner as CommonJS.
const commonJs = { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name].cjs' } as const

const names = Object.fromEntries(readTranslations().map(({ code, name }) => [code, name]))
const define = { TRANSLATION_NAMES: JSON.stringify(names) }

// Every library is bundled, so the installed app needs no node_modules.
export default defineConfig({
  main: { define, build: { minify: true, rolldownOptions: { output: commonJs } } },
  preload: { build: { minify: true, rolldownOptions: { output: commonJs } } },
  renderer: {
    define,
    plugins: [svelte({ configFile: false })],
    build: {
      minify: true,
      modulePreload: false,
      cssCodeSplit: false,
      // The page's policy allows no data: URL.
      assetsInlineLimit: 0,
      rolldownOptions: {
        // All that the first screen needs comes in one request.
        output: { codeSplitting: { groups: [{ name: 'start', tags: ['$initial'] }] } },
      },
    },
  },
})
