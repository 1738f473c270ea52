/** Whatever fails and has no message of its own ends here, so that nothing fails in silence. */
import { mount, unmount } from 'svelte'
import Failed from './Failed.svelte'

type Subject = 'action' | 'screen'

/** Ends the work that was waiting on a failed call, once the user has declined to try it again. */
class Declined extends Error {}

/** Failures that come together share one question. */
let asking: Promise<boolean> | undefined

export async function withLastResort<Result>(work: () => Promise<Result>): Promise<Result> {
  for (;;) {
    try {
      return await work()
    } catch (cause) {
      if (!(await offerToTryAgain('action'))) throw new Declined('The call failed', { cause })
    }
  }
}

/** Catches the page's own faults, and offers to load it afresh. */
export function catchFaults(): void {
  async function onFault(): Promise<void> {
    // An empty window would be a dead end.
    if ((await offerToTryAgain('screen')) || !document.querySelector('main')) location.reload()
  }
  addEventListener('error', onFault)
  addEventListener('unhandledrejection', (event) => {
    if (event.reason instanceof Declined) event.preventDefault()
    else void onFault()
  })
}

function offerToTryAgain(subject: Subject): Promise<boolean> {
  return (asking ??= new Promise((resolve) => {
    function onanswer(triesAgain: boolean): void {
      asking = undefined
      void unmount(dialog)
      resolve(triesAgain)
    }
    // Apart from the app, which may be what has failed.
    const dialog = mount(Failed, { target: document.body, props: { subject, onanswer } })
  }))
}
