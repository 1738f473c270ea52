import { availableParallelism, cpus } from 'node:os'
import { classroom } from './class'
import { coach } from './coach'
import { history, migration } from './history'
import { launch } from './launch'
import { learn } from './learn'
import { endurance, memory } from './memory'
import { presses } from './presses'
import { puzzles } from './puzzles'
import { FLAGS } from './support/running-app'
import { together } from './together'

/** A part is a function that prints a heading and its rows. */
const PARTS: Record<string, () => Promise<void>> = {
  launch,
  presses,
  history,
  migration,
  coach,
  class: classroom,
  learn,
  puzzles,
  together,
  memory,
  endurance,
}
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)

if (process.platform !== 'linux') fail('The benchmark reads /proc, so it needs Linux.')
if (!chosen.every((name) => Object.hasOwn(PARTS, name))) fail(`Choose from: ${Object.keys(PARTS).join(' ')}`)

console.log(`${availableParallelism()} × ${cpus()[0]?.model}, with ${FLAGS.join(' ')}`)
console.log('Each figure is a median, with the least and greatest in brackets.')
for (const name of chosen) {
  const start = performance.now()
  // One part that fails must not cost the figures of the others.
  await PARTS[name]?.().catch((error: unknown) => {
    console.error(error)
    process.exitCode = 1
  })
  console.log(`(${name} took ${Math.round((performance.now() - start) / 1000)} s)`)
}

function fail(message: string): never {
  console.error(message)
  process.exit(1)
}
