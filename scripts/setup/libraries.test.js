import { expect, test } from 'vitest'
import { unresolvedLibraries } from './libraries.js'

test('names each library that ldd cannot find, once', () => {
  const lddOutput = `
    libnss3.so => /lib/x86_64-linux-gnu/libnss3.so (0x00007f1c)
    libgtk-3.so.0 => not found
    libgbm.so.1 => not found
    libgtk-3.so.0 => not found`
  expect(unresolvedLibraries(lddOutput)).toEqual(['libgtk-3.so.0', 'libgbm.so.1'])
  expect(unresolvedLibraries('libc.so.6 => /lib/libc.so.6 (0x00007f1c)')).toEqual([])
})
