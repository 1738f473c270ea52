import type { HiLo } from './hilo'

/**
 * Makes the clock fail for the code whose stack matches, and gives a function that presses Try again. The outage lasts
 * until that press, since the app also asks again of its own accord whenever a new view comes.
 */
export async function breakClockIn(hilo: HiLo, code: RegExp): Promise<() => Promise<void>> {
  const clock = await hilo.app.evaluateHandle((_electron, source) => {
    const { now } = Date
    Date.now = () => {
      if (new RegExp(source).test(new Error().stack ?? '')) throw new Error('Out of order')
      return now()
    }
    return { now }
  }, code.source)

  return async () => {
    await hilo.app.evaluate(({ BrowserWindow }, { now }) => {
      BrowserWindow.getAllWindows()[0]?.webContents.on('input-event', (_event, { type }) => {
        if (type === 'mouseDown') Date.now = now
      })
    }, clock)
    await hilo.button('Try again').click()
  }
}
