const LONGEST_WAIT_MS = 100

/** Settles once the page has painted what it has, so that slow drawing does not hold up a reply. */
export function whenIdle(): Promise<unknown> {
  return new Promise((resolve) => requestIdleCallback(resolve, { timeout: LONGEST_WAIT_MS }))
}
