import type { Twist } from './twist'

/** After each wrong guess the number must hop one place up or down. */
export const runaway: Twist = {
  levels: [{ bound: 3 }, { bound: 4 }, { bound: 5 }, { bound: 7 }, { bound: 9 }, { bound: 15 }],
  after(_turn, fitting, { bound }) {
    const landings: number[] = []
    for (const number of fitting.possible)
      for (const landing of [number - 1, number + 1])
        if (landing >= 1 && landing <= bound && !landings.includes(landing)) landings.push(landing)
    return { ...fitting, possible: landings.sort((a, b) => a - b) }
  },
  alone: { floor: ({ possible }) => Math.min(possible.length, 2) },
}
