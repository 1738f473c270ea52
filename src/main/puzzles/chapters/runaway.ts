import { highOrLow, type Chapter } from './chapter'

/** After each wrong guess the number must hop one place up or down. */
export const runaway: Chapter = {
  levels: [{ bound: 3 }, { bound: 4 }, { bound: 5 }, { bound: 7 }, { bound: 9 }, { bound: 15 }],
  reply: highOrLow,
  after(_turn, { possible }, { bound }) {
    const landings: number[] = []
    for (const number of possible)
      for (const landing of [number - 1, number + 1])
        if (landing >= 1 && landing <= bound && !landings.includes(landing)) landings.push(landing)
    return { possible: landings.sort((a, b) => a - b), memory: 0 }
  },
  shape: ({ possible }) => possible.join(),
  floor: ({ possible }) => Math.min(possible.length, 2),
}
