import { basename } from 'node:path'
import { expect, test } from 'vitest'
import { circlesIn, readSource, sharedNamesIn } from './source'

const source = readSource('src')

test('no imports lead round in a circle', () => {
  expect(circlesIn(source)).toEqual([])
})

test('no two components, and no two exported types, have one name', () => {
  expect(sharedNamesIn(source)).toEqual([])
})

test('only one file writes to the disk', () => {
  const writes = /import \{[^}]*\b((write|append|copy)File|cp|createWriteStream)[^}]*\} from 'node:fs/
  const writers = [...source].filter(([, text]) => writes.test(text)).map(([file]) => basename(file))
  expect(writers).toEqual(['write-file.ts'])
})

test('both checks see types and Svelte files', () => {
  const flawed = new Map([
    ['A.svelte', `<script lang="ts">import type { Plan } from './b'</script>`],
    ['b.ts', `export type Plan = 1\nconst load = () => import('./A.svelte')`],
    ['c.ts', 'export interface Plan {}'],
    ['other/A.svelte', ''],
  ])
  expect(circlesIn(flawed)).toEqual(['A.svelte → b.ts → A.svelte'])
  expect(sharedNamesIn(flawed)).toEqual(['Plan', 'A.svelte'])
})
