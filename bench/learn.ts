import { click } from './support/player'
import { hiloProfile } from './support/profiles'
import { FRAME_MS, percentile, repeat, show } from './support/report'
import { HILO, RunningApp } from './support/running-app'

/** A frame that comes this long after the last means that one was dropped. */
const DROPPED_MS = 1.5 * FRAME_MS

export async function learn(): Promise<void> {
  console.log('\nLearn: time between frames while it moves, 95th percentile')
  const runs = await repeat(async () => RunningApp.use(HILO, await hiloProfile(), measure), 3)
  show('tiles falling, ms', runs.tiles, DROPPED_MS)
  show('dragging along the line, ms', runs.line, DROPPED_MS)
  show('the race at 100, ms', runs.race, DROPPED_MS)
  show('the tree of 100 growing, ms', runs.tree, DROPPED_MS)
  show('first opening of Learn, ms', runs.opening)
}

async function measure(
  app: RunningApp,
): Promise<Record<'opening' | 'tiles' | 'line' | 'race' | 'tree', number>> {
  await app.settle()
  const opening = await click(app, 'Learn', '[aria-label=Lessons]')

  async function framesOf(lesson: number, start: string, duration: number): Promise<number> {
    await app.run(press, `[aria-label=Lessons] ol > :nth-child(${lesson}) button`)
    await click(app, null, '.board')
    const gaps = await app.run(timeFrames, start, duration)
    await click(app, 'All lessons', '[aria-label=Lessons]')
    return percentile(gaps, 95)
  }

  return {
    opening,
    tiles: await framesOf(1, '[aria-label="8"]', 700),
    line: await framesOf(2, '[type=range]', 1500),
    race: await framesOf(3, '.board button', 5000),
    tree: await framesOf(4, '[aria-label="Step 4"]', 900),
  }
}

function press(selector: string): void {
  document.querySelector<HTMLElement>(selector)?.click()
}

/** Presses a button, or moves a slider on at every frame, and gives the gaps between frames. */
async function timeFrames(selector: string, duration: number): Promise<number[]> {
  const control = document.querySelector<HTMLElement>(selector)
  if (!control) throw new Error(`Nothing matches ${selector}`)
  const first = await new Promise(requestAnimationFrame)
  control.click()
  const gaps: number[] = []
  for (let last = first; last - first < duration;) {
    if (control instanceof HTMLInputElement) {
      control.stepUp()
      control.dispatchEvent(new Event('input', { bubbles: true }))
    }
    const now = await new Promise(requestAnimationFrame)
    gaps.push(now - last)
    last = now
  }
  return gaps
}
