import { highOrLow, type Chapter } from './chapter'

/** Too high costs a heart, and the last heart costs the level. It remembers the hearts that are broken. */
export const hearts: Chapter = {
  levels: [
    { bound: 4, hearts: 1 },
    { bound: 6, hearts: 2 },
    { bound: 10, hearts: 2 },
    { bound: 21, hearts: 2 },
    { bound: 25, hearts: 3 },
    { bound: 41, hearts: 3 },
  ],
  reply: highOrLow,
  after({ reply }, { possible, memory }, level) {
    const broken = memory + (reply === 'high' ? 1 : 0)
    return broken === level.hearts ? null : { possible, memory: broken }
  },
  shape: ({ possible, memory }) => `${possible.length} ${memory}`,
}
