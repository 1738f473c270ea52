import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { hasDisplay, VIRTUAL_SCREEN } from '../../scripts/setup/display.js'

/** Where there is no display, starts one for this process alone, so that no other test shares its focus or clipboard. */
export async function withOwnDisplay(use: () => Promise<void>): Promise<void> {
  if (hasDisplay()) return use()
  // Xvfb picks a free number and prints it once ready. It would otherwise restart whenever an app closes.
  const server = spawn('Xvfb', ['-displayfd', '1', '-noreset', '-screen', '0', VIRTUAL_SCREEN], {
    stdio: ['ignore', 'pipe', 'ignore'],
  })
  const [number] = await once(server.stdout, 'data')
  process.env.DISPLAY = `:${parseInt(number)}`
  try {
    await use()
  } finally {
    server.kill()
  }
}
