import * as v from 'valibot'

/** The version written into every file and backup. Raise it only together with a tested migration. */
export const FORMAT_VERSION = 3

/** Each format has its own place in the data folder, so that no release writes over what another wrote. */
export const FORMAT_FOLDER = `format-${FORMAT_VERSION}`

/** What comes before the name of each file that a computer writes. A host's domain changes with its network. */
export function homeOf(hostName: string): string {
  const withoutDomain = hostName.replace(/\.[^\d].*/, '')
  return `${FORMAT_FOLDER}/${withoutDomain.toLowerCase().replace(/[^\p{L}\p{N}-]/gu, '_') || '_'}/`
}

export type Fields = Record<string, unknown>

export interface Salvaged<Value> {
  value: Value
  /** How many entries were bad and left out. */
  dropped: number
}

/** How one kind of file is read and written. */
export interface Format<Value> {
  /** The field that holds the value, beside `format`. */
  field: string
  empty: Value
  /** All that is good in the field, or null if it has the wrong shape altogether. */
  salvage: (json: unknown) => Salvaged<Value> | null
  /** Fills the gaps in a salvaged value from the spare copy. */
  mend(value: Value, spare: Value): Value
}

export function isFields(json: unknown): json is Fields {
  return typeof json === 'object' && json !== null && !Array.isArray(json)
}

export function isNewerFormat(json: unknown, version = FORMAT_VERSION): boolean {
  return isFields(json) && typeof json.format === 'number' && json.format > version
}

/** A list whose items are checked one by one and have distinct keys. */
export function listFormat<Item>(
  field: string,
  { schema, keyOf }: { schema: v.GenericSchema<unknown, Item>; keyOf: (item: Item) => string },
): Format<readonly Item[]> {
  return {
    field,
    empty: [],
    salvage(list) {
      if (!Array.isArray(list)) return null
      const good = list.flatMap((json) => {
        const parsed = v.safeParse(schema, json)
        return parsed.success ? [parsed.output] : []
      })
      const value = distinct(good, keyOf)
      return { value, dropped: list.length - value.length }
    },
    mend: (value, spare) => distinct([...value, ...spare], keyOf),
  }
}

/** The first item with each key. */
export function distinct<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[] {
  const seen = new Set<unknown>()
  return items.filter((item) => seen.size < seen.add(keyOf(item)).size)
}
