import { existsSync, readFileSync } from 'node:fs'
import { npm, run, say } from '../terminal.js'

/** @typedef {Record<string, { version?: string, optional?: boolean }>} Packages */

/**
 * @param {Packages} locked
 * @param {Packages} installed
 */
export function matchesLockfile(locked, installed) {
  return Object.entries(locked).every(([path, { version, optional }]) => {
    const isProjectItself = path === ''
    const isForAnotherPlatform = optional && !installed[path]
    return isProjectItself || isForAnotherPlatform || installed[path]?.version === version
  })
}

/**
 * @param {string} lockfile
 * @returns {Packages}
 */
function packagesIn(lockfile) {
  return existsSync(lockfile) ? JSON.parse(readFileSync(lockfile, 'utf8')).packages : {}
}

export function ensureDependencies() {
  // npm writes its record of node_modules last, so an interrupted install is noticed too.
  if (matchesLockfile(packagesIn('package-lock.json'), packagesIn('node_modules/.package-lock.json'))) return
  say('Installing the npm packages.')
  run(npm('install', '--no-save', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error'))
}
