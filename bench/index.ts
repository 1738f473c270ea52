import { availableParallelism, cpus } from 'node:os'
import { coach } from './coach'
import { history } from './history'
import { RUNS } from './support/report'
import { FLAGS } from './support/running-app'
import { endurance, launch, play } from './window'

const PARTS: Record<string, () => Promise<void>> = { launch, coach, history, play, endurance }
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)

if (process.platform !== 'linux') fail('The benchmark reads /proc, so it needs Linux.')
if (!chosen.every((name) => Object.hasOwn(PARTS, name))) fail(`Choose from: ${Object.keys(PARTS).join(' ')}`)

console.log(`${availableParallelism()} × ${cpus()[0]?.model}, with ${FLAGS.join(' ')}`)
console.log(`Each figure is the median of ${RUNS} runs, with the least and greatest in brackets.`)
for (const name of chosen) await PARTS[name]?.()

function fail(message: string): never {
  console.error(message)
  process.exit(1)
}
