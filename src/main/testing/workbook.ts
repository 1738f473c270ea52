import { strFromU8, unzipSync } from 'fflate'
import { readFileSync } from 'node:fs'

/** The cells of one sheet, with text as strings and all else as numbers. */
export function sheetIn(file: string, sheet: number): (string | number | undefined)[][] {
  const parts = unzipSync(readFileSync(file))
  const matches = (xml: string, pattern: RegExp): RegExpExecArray[] => [...xml.matchAll(pattern)]
  const part = (name: string): string => strFromU8(parts[`xl/${name}.xml`] ?? new Uint8Array())
  const texts = matches(part('sharedStrings'), /<t[^>]*>(.*?)<\/t>/g).map(([, text]) => text)
  return matches(part(`worksheets/sheet${sheet}`), /<row.*?<\/row>/g).map(([row]) =>
    matches(row, /<c ([^>]*)><v>(.*?)<\/v>/g).map(([, attributes, value]) =>
      attributes?.includes('t="s"') ? texts[Number(value)] : Number(value),
    ),
  )
}
