import { click, typing, winGame } from './support/player'
import { hiloProfile } from './support/profiles'
import { compare, FRAME_MS, percentile, repeat, show } from './support/report'
import { HILO, RunningApp } from './support/running-app'

const GUESSES = 20

export async function together(): Promise<void> {
  console.log('\nTogether beside HiLo, each as it first opens, in one app')
  const runs = await repeat(async () => RunningApp.use(HILO, await hiloProfile(), play), 3)
  compare('key to painted reply, p95, ms', runs.together, runs.hilo, (hilo) => hilo + FRAME_MS / 2)
  show('first opening of Together, ms', runs.opening, 100)
}

async function play(app: RunningApp): Promise<Record<'hilo' | 'opening' | 'together', number>> {
  await app.settle()
  const guess = typing(app)
  const inHiLo: number[] = []
  while (inHiLo.length < GUESSES) inHiLo.push(...(await winGame(app, 'HiLo', guess)))

  const opening = await click(app, 'Together', 'fieldset')
  await click(app, 'Start match', 'input:focus')
  const inMatch: number[] = []
  while (inMatch.length < GUESSES) {
    const { onward, middle } = await app.run(() => {
      const tiles = document.querySelectorAll('.possible .figure')
      return {
        onward: document.querySelector('[id$=-result] .primary')?.textContent.trim(),
        middle: Number(tiles[tiles.length >> 1]?.textContent),
      }
    })
    if (onward) await click(app, onward, 'input:focus')
    else {
      const seat = await app.run(() => (document.querySelector('li:first-child[aria-current=true]') ? 1 : 2))
      inMatch.push(await guess(middle))
      // The next guess waits for the other seat's board.
      await click(app, null, `li:nth-child(${seat})[aria-current=false]`)
    }
  }
  return { hilo: percentile(inHiLo, 95), opening, together: percentile(inMatch, 95) }
}
