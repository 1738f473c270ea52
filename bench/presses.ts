import { cpSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { timePress } from './support/press'
import { sharedLargeProfile, temporaryFolder } from './support/profiles'
import { median, repeat, show } from './support/report'
import { HILO, RunningApp } from './support/running-app'
import { WALK } from './walk'

const LIMIT_MS = 100
/** As a hasty player presses. */
const PAUSE_MS = 250
const SLOWEST = Number(process.env.BENCH_PRESSES ?? 10)

export async function presses(): Promise<void> {
  await listSlowest('a new profile', async () => temporaryFolder())
  await listSlowest('100,000 games', async () => {
    const copy = temporaryFolder()
    cpSync(await sharedLargeProfile(), copy, { recursive: true, preserveTimestamps: true })
    return copy
  })
}

async function listSlowest(name: string, makeProfile: () => Promise<string>): Promise<void> {
  const runs = await repeat(async () => RunningApp.use(HILO, await makeProfile(), walk), 3)
  const slowest = WALK.map(([press]) => ({
    press,
    times: runs[press] ?? [],
    progress: runs[`${press} progress`] ?? [],
  })).sort((one, other) => median(other.times) - median(one.times))
  const over = slowest.filter(({ times }) => median(times) > LIMIT_MS).length
  console.log(
    `\nPresses with ${name}, from input to paint: ${over} of ${WALK.length} take over ${LIMIT_MS} ms`,
  )
  for (const { press, times, progress } of slowest.slice(0, SLOWEST)) {
    show(`${press}, ms`, times, LIMIT_MS)
    if (median(progress) < median(times)) show('  until progress shows, ms', progress, LIMIT_MS)
  }
}

async function walk(app: RunningApp): Promise<Record<string, number>> {
  await app.settle()
  const times: Record<string, number> = {}
  for (const [name, press, shown] of WALK) {
    await sleep(PAUSE_MS)
    const { result, progress } = await timePress(app, press, shown).catch((cause: unknown) => {
      throw new Error(`The walk stopped at “${name}”`, { cause })
    })
    Object.assign(times, { [name]: result, [`${name} progress`]: progress })
  }
  return times
}
