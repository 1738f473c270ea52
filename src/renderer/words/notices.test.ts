import { expect, test } from 'vitest'
import { noticeText } from './notices'

test.each([
  ['games.json', 'unfinished games'],
  ['format-3/here/unfinished.json', 'unfinished games'],
  ['history/a5.json', 'some past games'],
  ['format-3/here/games-6710ca2c.jsonl', 'some past games'],
  ['format-3/here/players.json', 'the list of players'],
])('a notice says what %s holds', (file, contents) => {
  expect(noticeText({ kind: 'missing', file })).toContain(`The file with ${contents} (${file}) was missing`)
})
