import { svelte } from '@sveltejs/vite-plugin-svelte'
import { defineConfig } from 'electron-vite'
import { resolve } from 'node:path'
import type { PreprocessorGroup } from 'svelte/compiler'
import { readTranslations } from './scripts/messages/files.js'

// A sandboxed preload cannot be an ES module, and the main process starts sooner as CommonJS.
const commonJs = { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name].cjs' } as const

const names = Object.fromEntries(readTranslations().map(({ code, name }) => [code, name]))
const define = { TRANSLATION_NAMES: JSON.stringify(names) }

// All of a language comes in one file.
const languages = Object.keys(names).map((code) => ({
  name: code,
  test: new RegExp(`messages[\\\\/]${code}\\b.*\\.json$`),
}))

// An icon's SVG file is compiled as a component, which draws several times faster than one that builds its shapes.
const hideIconsFromReaders: PreprocessorGroup = {
  markup: ({ content, filename }) =>
    filename?.endsWith('.svg') ? { code: content.replace('<svg', '<svg aria-hidden="true"') } : undefined,
}

// Every library is bundled, so the installed app needs no node_modules.
export default defineConfig({
  main: {
    define,
    resolve: {
      alias: [
        { find: /^(ajv\/.*|ajv-formats|semver)$/, replacement: resolve('src/main/storage/left-out.ts') },
        { find: 'atomically', replacement: resolve('src/main/storage/write-file.ts') },
      ],
    },
    build: {
      minify: true,
      rolldownOptions: { output: { ...commonJs, codeSplitting: { groups: languages } } },
    },
  },
  preload: { build: { minify: true, rolldownOptions: { output: commonJs } } },
  renderer: {
    define,
    plugins: [
      svelte({ configFile: false, extensions: ['.svelte', '.svg'], preprocess: hideIconsFromReaders }),
    ],
    build: {
      minify: true,
      modulePreload: false,
      // The page's policy allows no data: URL.
      assetsInlineLimit: 0,
      rolldownOptions: {
        checks: { bundlerTimings: false },
        output: {
          codeSplitting: {
            groups: [
              // All that the first screen needs comes in one request, and what a game adds to it in another.
              { name: 'start', tags: ['$initial'] },
              { name: 'game', test: /BoardOrResult\.svelte$/ },
              ...languages,
            ],
          },
        },
      },
    },
  },
})
