import { makeHandIn } from '../src/main/class/hand-in'
import { counting, halving, handInBy } from '../src/main/testing/hand-ins'
import { click } from './support/player'
import { hiloProfile } from './support/profiles'
import { repeat, show } from './support/report'
import { HILO, RunningApp } from './support/running-app'

const LIMITS_MS = new Map([
  [30, 500],
  [500, 3000],
])

export async function classroom(): Promise<void> {
  console.log('\nClass: from dropping a chat log on the window until every row is painted')
  for (const [pupils, limit] of LIMITS_MS) {
    const { time } = await repeat(
      async () => ({
        time: await RunningApp.use(HILO, await hiloProfile(), (app) => timeCollecting(app, pupils)),
      }),
      3,
    )
    show(`${pupils} pupils with three games each, ms`, time, limit)
  }
}

async function timeCollecting(app: RunningApp, pupils: number): Promise<number> {
  // One in five counts by ones, which makes for long games.
  const handIns = Array.from({ length: pupils }, (_, index) =>
    handInBy(`Pupil ${index}`, { way: index % 5 === 0 ? counting : halving }),
  )
  const log = handIns.map((handIn) => `[09:41] ${handIn.name}: ${makeHandIn(handIn)}`).join('\n')
  await click(app, 'Class', '#class-report')
  await app.settle()

  return app.run(
    async (log, pupils) => {
      const dataTransfer = new DataTransfer()
      dataTransfer.items.add(new File([log], 'chat.txt'))
      const start = performance.now()
      dispatchEvent(new DragEvent('drop', { dataTransfer }))
      while (document.querySelectorAll('tbody tr').length < pupils) {
        if (performance.now() - start > 30_000) throw new Error('The pupils did not appear')
        await new Promise(requestAnimationFrame)
      }
      // A task that is queued during a frame runs once that frame is painted.
      await new Promise((painted) => setTimeout(painted))
      return performance.now() - start
    },
    log,
    pupils,
  )
}
