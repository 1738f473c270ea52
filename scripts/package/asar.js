import { listPackage } from '@electron/asar'
import { statSync } from 'node:fs'
import { Failure, say } from '../terminal.js'

const MAX_BYTES = 4_000_000
const BUILT_APP = /^\/(out(\/.*)?|package\.json|resources(\/icon-small\.png)?)$/

/** @param {string} asar */
export function checkAsar(asar) {
  const entries = listPackage(asar, { isPack: false }).map((entry) => entry.replaceAll('\\', '/'))
  const stray = entries.find((entry) => !BUILT_APP.test(entry))
  if (stray) throw new Failure(`The asar holds ${stray}, which is not part of the built app.`)

  const { size } = statSync(asar)
  if (size >= MAX_BYTES) throw new Failure(`The asar is ${size} bytes, and must stay under ${MAX_BYTES}.`)
  say(`The asar is ${Math.round(size / 1000)} kB.`)
}
