import { expect, test } from 'vitest'
import { builderConfig } from './config.js'

const ELECTRON = { source: 'official', folder: '', executable: '', version: '45.0.0' }

test.each([
  [{}, false],
  [{ CSC_LINK: '', APPLE_ID: 'x' }, false],
  [{ CSC_LINK: 'certificate.p12' }, true],
  [{ CSC_NAME: 'x' }, true],
])('with %j, signing for macOS is %s', (env, isOn) => {
  expect(builderConfig(ELECTRON, env).mac.identity !== null).toBe(isOn)
})
