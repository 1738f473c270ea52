export interface Pin {
  /** Where its stem stands, and how wide its label is, as shares of the line. */
  place: number
  width: number
}

/** Where each label starts, or null if there is no room for it. Later pins have the first pick. */
export function labelStarts(pins: readonly Pin[]): (number | null)[] {
  const taken: [from: number, to: number][] = []
  function startOf({ place, width }: Pin): number | null {
    const start = [0.5, 0.85, 0.15]
      .map((share) => Math.max(0, Math.min(1 - width, place - share * width)))
      .find((start) => taken.every(([from, to]) => start + width <= from || to <= start))
    if (start !== undefined) taken.push([start, start + width])
    return start ?? null
  }
  return pins.toReversed().map(startOf).reverse()
}
