/** Menus and native dialogs. */
export const shell = {} as const
