import { expect, test } from 'vitest'
import { readSource } from './source'
import { globalSelectorsIn, rawSizesIn, unknownTokensIn } from './styles'

const renderer = readSource('src/renderer')

test('font sizes and gaps come from styles/tokens.css', () => {
  expect(rawSizesIn(renderer)).toEqual([])
  expect(unknownTokensIn(renderer)).toEqual([])
})

test('no component reaches into the styles of another', () => {
  expect(globalSelectorsIn(renderer)).toEqual([])
})

test('the checks see what they are meant to', () => {
  const flawed = new Map([
    ['a.css', 'p { --wide: 2rem; font-size: min(1.1rem, 3cqi); gap: var(--wide) var(--narrow); }'],
    ['B.svelte', '<p style:row-gap="4px"></p>\n<style>\np :global(b) {\nfont-size: 0.8em; }</style>'],
  ])
  expect(rawSizesIn(flawed)).toEqual(['a.css: font-size: min(1.1rem', 'B.svelte: row-gap="4px'])
  expect(unknownTokensIn(flawed)).toEqual(['a.css: --narrow'])
  expect(globalSelectorsIn(flawed)).toEqual(['B.svelte: :global(b) {'])
})
