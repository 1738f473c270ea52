/**
 * The build puts this in the place of the libraries behind electron-store's `schema` and `migrations` options, which
 * are half of what the main process would load at launch. HiLo has schemas and migrations of its own.
 */
export const Ajv2020 = undefined
export default undefined
