import { Failure, isInstalled, isRoot, outputOf, run, say } from '../terminal.js'

/** These bring in everything else that Electron links to. Debian 13 and Ubuntu 24.04 use the t64 names. */
export const LIBRARY_PACKAGES = [
  'libgtk-3-0t64 | libgtk-3-0',
  'libasound2t64 | libasound2',
  'libnss3',
  'libgbm1',
]

/** @typedef {{ missing: string[], packages: string[] }} Need */

/** @param {string} lddOutput */
export function unresolvedLibraries(lddOutput) {
  return [...new Set(lddOutput.match(/\S+(?= => not found)/g))]
}

/**
 * @param {string} executable
 * @returns {Need}
 */
function toOpenWindow(executable) {
  const libraries = unresolvedLibraries(outputOf(['ldd', executable]) ?? '')
  const hasNoFonts = outputOf(['fc-list']) === ''
  return {
    missing: hasNoFonts ? [...libraries, 'a font'] : libraries,
    packages: [...LIBRARY_PACKAGES, 'fonts-liberation'],
  }
}

/** @returns {Need} */
function toRunXvfb() {
  return {
    missing: ['Xvfb', 'xauth'].filter((program) => !isInstalled(program)),
    packages: ['xvfb', 'xauth'],
  }
}

/**
 * @param {string} executable
 * @param {{ needsXvfb: boolean }} options
 */
export function ensureLibraries(executable, { needsXvfb }) {
  const needs = [toOpenWindow(executable), ...(needsXvfb ? [toRunXvfb()] : [])]
  const unmet = needs.filter((need) => need.missing.length > 0)
  if (unmet.length === 0) return
  install({
    missing: unmet.flatMap((need) => need.missing),
    packages: unmet.flatMap((need) => need.packages),
  })
}

/**
 * Installs the packages as root, and otherwise fails with the command that would.
 * @param {Need} need
 */
export function install(need) {
  const missing = `Missing: ${need.missing.join(', ')}.`
  if (!isInstalled('apt-get'))
    throw new Failure(`${missing} Install them with this system's package manager.`)

  // Unlike `install`, `satisfy` understands alternatives.
  const packages = need.packages.join(', ')
  const command = `apt-get update -qq && apt-get satisfy -qq --no-install-recommends --no-remove "${packages}"`
  if (!isRoot) throw new Failure(`${missing} To install them, run:\n\n  sudo sh -c '${command}'\n`)
  say(`${missing} Installing them.`)
  run(['sh', '-c', `export DEBIAN_FRONTEND=noninteractive; ${command}`])
}
