import type { FileTrouble } from '../../shared/views/data'

/** Thrown by a task that must wait until a file can be read. The file has its own notice. */
export class StillUnread extends Error {}

export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : ''
}

export function causeOf(error: unknown): 'disk-full' | 'refused' | 'other' {
  const code = codeOf(error)
  if (['ENOSPC', 'EDQUOT', 'EFBIG'].includes(code)) return 'disk-full'
  return ['EACCES', 'EPERM', 'EROFS', 'EBUSY'].includes(code) ? 'refused' : 'other'
}

/** Why a file that the user picked could not be used. */
export function troubleOf(error: unknown): FileTrouble {
  return ['ENOENT', 'ENOTDIR'].includes(codeOf(error)) ? 'missing' : causeOf(error)
}
