export const MAX_BOUND = 1_000_000_000
export const MAX_HOT_COLD_BOUND = 1000
/** The largest upper bound of a game in which a reply may be false. */
export const MAX_LIAR_BOUND = 1000

export const MAX_NAME_LENGTH = 40

export const MAX_BACKUP_MEGABYTES = 200

/** Far longer than anything the app accepts, so cutting typed text here never makes it valid. */
export const MAX_TEXT_LENGTH = 1000

/** Enough for an exercise, or the names of a whole year group. */
export const MAX_COPIED_LENGTH = 50_000
