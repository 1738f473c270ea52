import { svelte } from '@sveltejs/vite-plugin-svelte'
import { defineConfig } from 'electron-vite'
import { resolve } from 'node:path'

// A sandboxed preload cannot be an ES module, and the main process starts sooner as CommonJS.
const commonJs = { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name].cjs' } as const

// electron-store loads these for its `schema` and `migrations` options. HiLo has its own of both, and starts
// sooner without them.
const unusedLibraries = {
  find: /^(ajv\/.*|ajv-formats|semver)$/,
  replacement: resolve('scripts/unused-library.cjs'),
}

// Every library is bundled, so the installed app needs no node_modules.
export default defineConfig({
  main: {
    resolve: { alias: [unusedLibraries] },
    build: { minify: true, rolldownOptions: { output: commonJs } },
  },
  preload: { build: { minify: true, rolldownOptions: { output: commonJs } } },
  renderer: {
    plugins: [svelte({ configFile: false })],
    build: {
      minify: true,
      modulePreload: false,
      cssCodeSplit: false,
      rolldownOptions: {
        output: {
          // All that the first screen needs comes in one request, and V8 compiles it as it arrives.
          codeSplitting: { groups: [{ name: 'start', tags: ['$initial'] }] },
          postBanner: ({ isEntry }) => (isEntry ? '//# allFunctionsCalledOnLoad' : ''),
        },
      },
    },
  },
})
