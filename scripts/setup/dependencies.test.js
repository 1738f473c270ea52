import { expect, test } from 'vitest'
import { matchesLockfile } from './dependencies.js'

const vite = { 'node_modules/vite': { version: '8.0.0' } }
const locked = {
  '': { version: '1.0.0' },
  ...vite,
  'node_modules/fsevents': { version: '2.3.3', optional: true },
}

test.each([
  ['everything for this platform', vite, true],
  ['an extra package', { ...vite, 'node_modules/extra': { version: '1.0.0' } }, true],
  ['nothing', {}, false],
  ['another version', { 'node_modules/vite': { version: '7.0.0' } }, false],
  [
    'another version of an optional package',
    { ...vite, 'node_modules/fsevents': { version: '1.0.0' } },
    false,
  ],
])('node_modules with %s', (_, installed, matches) => {
  expect(matchesLockfile(locked, installed)).toBe(matches)
})
