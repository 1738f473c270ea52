import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { beforeEach } from 'vitest'

beforeEach(({ skip }) => {
  fs.symlinkSync = () => skip('Wine 8 cannot make links')
  syncBuiltinESMExports()
})
