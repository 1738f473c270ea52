export const MAX_SET_GAMES = 10
export const MAX_SET_NAME_LENGTH = 80
export const MAX_PUPILS = 500

/** What can be collected at once. */
export const MAX_HAND_IN_MEGABYTES = 10
export const MAX_HAND_IN_BYTES = MAX_HAND_IN_MEGABYTES * 1024 * 1024
export const MAX_HAND_IN_FILES = 2000
/** Different ones. It is enough for each pupil to hand in after every game. */
export const MAX_HAND_INS = MAX_PUPILS * MAX_SET_GAMES

/** In one game of a hand-in. It leaves room to count to 1000 by ones, and keeps grading quick. */
export const MAX_HAND_IN_GUESSES = 2000

export function excessIn(files: readonly { size: number }[]): 'too-many-files' | 'too-large' | null {
  if (files.length > MAX_HAND_IN_FILES) return 'too-many-files'
  return files.reduce((sum, { size }) => sum + size, 0) > MAX_HAND_IN_BYTES ? 'too-large' : null
}
