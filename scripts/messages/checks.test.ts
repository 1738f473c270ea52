import { expect, test } from 'vitest'
import { flawsIn } from './flaws'
import { unusedKeys } from './unused'

const GUESSES = '{n, plural, one {# guess} other {# guesses}}'

test.each([
  ['de', 'Hello', undefined, 'is missing'],
  ['de', 'Hello', ' ', 'is missing'],
  ['de', 'Hello {name}', 'Hallo {name', 'is not in ICU syntax'],
  ['de', 'Hello {name}', 'Hallo {Name}', 'lacks the text {name}'],
  ['de', 'Hello', 'Hallo {name}', 'has the text {name}'],
  ['fr', 'Turn of {name}', "Tour d'{name}", 'lacks the text {name}'],
  ['de', 'To {n, number}', 'Bis {n}', 'lacks the number {n}'],
  ['de', '{n, number, percent}', '{n, number}', 'lacks the figure of {n} as percent'],
  [
    'de',
    '{a, select, low {Low} other {High}}',
    '{a, select, tief {Tief} other {Hoch}}',
    'lacks the choice “low”',
  ],
  ['de', GUESSES, '{n, plural, one {Versuch} other {Versuche}}', 'lacks the figure of {n}'],
  ['de', GUESSES, '{n, plural, other {# Versuche}}', 'lacks the form “one”'],
  ['ar', GUESSES, '{n, plural, one {#} other {#}}', 'lacks the form “few”'],
  ['zh', GUESSES, '{n, plural, one {#} other {#}}', 'has the form “one”'],
])('in %s, %j translated as %j %s', (locale, english, translation, flaw) => {
  const flaws = flawsIn(translation === undefined ? {} : { key: translation }, { key: english }, locale)
  expect(flaws.join('\n')).toContain(`key: ${flaw}`)
})

test.each([
  ['zh', GUESSES, '{n, number}次'],
  ['de', GUESSES, '{n, plural, =1 {ein Versuch} other {# Versuche}}'],
  ['fr', '{n, number} left', '{n, plural, one {# restant} many {# restants} other {# restants}}'],
])('in %s, %j may be translated as %j', (locale, english, translation) => {
  expect(flawsIn({ key: translation }, { key: english }, locale)).toEqual([])
})

test('a translation may not outlive its English', () => {
  expect(flawsIn({ old: 'Alt' }, {}, 'de')).toEqual(['old: is not an English key'])
})

test('a key is unused unless it is written whole, or a template and a word make it', () => {
  const source = "t('app.title'); const SCREENS = ['hot-cold']; t(`screen.${id}.name`)"
  const keys = ['app.title', 'app.titles', 'screen.hot-cold.name', 'screen.gone.name']
  expect(unusedKeys(keys, source)).toEqual(['app.titles', 'screen.gone.name'])
})
