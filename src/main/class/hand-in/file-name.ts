import { inFileName } from '../../transfer'

/** A file is named after a pupil or a set, and then the set's code. */
export function fileNameOf(name: string, code: string): string {
  // A leading dot would hide the file.
  return `${inFileName(name).replace(/^\./, '_')} ${code}`
}
