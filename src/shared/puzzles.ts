/** In the order of the ladder. Set codes rely on it, so a new one goes last. */
export const CHAPTERS = ['gaps', 'hearts', 'coins', 'bands', 'warmer', 'late', 'runaway'] as const
export type ChapterId = (typeof CHAPTERS)[number]

export const LEVELS_IN_CHAPTER = 6
