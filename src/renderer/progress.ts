/** Leaves two frames in which to paint the bar within 100 ms of the press. */
const DELAY_MS = 65

/** Shows a bar along the top of the window while slow work lasts. */
export function withProgress<Result>(work: Promise<Result>): Promise<Result> {
  const bar = Object.assign(document.createElement('div'), { className: 'waiting' })
  const timer = setTimeout(() => document.body.append(bar), DELAY_MS)
  return work.finally(() => {
    clearTimeout(timer)
    bar.remove()
  })
}
