import { tmpdir } from 'node:os'
import { expect, test } from 'vitest'

test('these tests run on Windows’ Node, with its paths', () => {
  expect([process.platform, tmpdir()]).toEqual(['win32', expect.stringMatching(/^C:\\/)])
})
