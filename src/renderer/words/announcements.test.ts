import { expect, test } from 'vitest'
import { linesFor, promptOf } from './announcements'

test.each([
  [true, 'Good try, have another go!'],
  [false, 'My number was 18.'],
])('a loss invites another go only where there is one: %s', (canPlayAgain, lastLine) => {
  const lines = linesFor('hot-cold', [
    { kind: 'ending', outcome: 'lost', guesses: 9, secret: 18, canPlayAgain },
  ])
  expect(lines.at(-1)?.text).toBe(lastLine)
})

test('the transcript cuts a long text between characters', () => {
  expect(promptOf([{ kind: 'not-a-number', text: `a${'🙂'.repeat(50)}`, bound: 100 }])).toBe(
    `a${'🙂'.repeat(39)}`,
  )
})
