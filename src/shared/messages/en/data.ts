/** Notices about stored data, backups and exports. */
export const data = {} as const
