import js from '@eslint/js'
import svelte from 'eslint-plugin-svelte'
import { defineConfig, globalIgnores } from 'eslint/config'
import globals from 'globals'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import ts from 'typescript-eslint'

const TESTS = ['**/*.test.ts', '**/testing/**']
const NOT_FEATURES = ['engine', 'coach', 'storage', 'shell', 'testing']
const FEATURES = readdirSync(join(import.meta.dirname, 'src/main')).filter(
  (name) => !name.includes('.') && !NOT_FEATURES.includes(name),
)

/** Forbids, in some folders of src, imports whose path matches a pattern. */
const forbid = (folders, regex, message) => ({
  files: folders.map((folder) => `src/${folder}/**`),
  ignores: TESTS,
  rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
})
const upTo = (names) => `^(\\.\\./)+(${names.join('|')})(/|$)`
const WIRING = ['shell', 'service', 'features']

export default defineConfig(
  globalIgnores(['out', 'dist', '.cache', 'test-results']),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  {
    files: ['src/**/*.{ts,svelte}'],
    ignores: TESTS,
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },

  // Imports point one way: engine ← coach and storage ← features ← wiring ← shell.
  forbid(
    ['shared', 'renderer', 'preload'],
    '/main/|/lessons/.+/steps|^node:',
    'Only the main process holds rules and reaches Node.',
  ),
  forbid(
    ['main/engine'],
    `^electron|^node:fs|${upTo(['coach', 'storage', 'world', ...FEATURES, ...WIRING])}`,
    'The engine is pure, and knows nothing of what uses it.',
  ),
  forbid(
    ['main/coach'],
    `^electron|^node:fs|${upTo(['storage', 'world', ...FEATURES, ...WIRING])}`,
    'The coach is pure, and uses only the engine.',
  ),
  forbid(['main/storage'], upTo(['coach', ...FEATURES, ...WIRING]), 'Storage uses only the engine.'),
  forbid(
    FEATURES.map((feature) => `main/${feature}`),
    `^electron$|${upTo(WIRING)}|^(\\.\\./)+(${FEATURES.join('|')})/`,
    'A feature knows nothing of Electron, and of another feature only its index.',
  ),
  forbid(
    ['lessons'],
    '^electron|^node:|/renderer/|/main/(?!learn/|engine/)',
    'A lesson uses only the parts of Learn, and the engine.',
  ),
  {
    files: ['src/main/engine/**', 'src/main/coach/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random' },
        { object: 'Date', property: 'now' },
      ],
    },
  },
)
