/** The version written into every file and backup. Raise it only together with a tested migration. */
export const FORMAT_VERSION = 1

export type Fields = Record<string, unknown>

export interface Salvaged<Value> {
  value: Value
  /** How many entries were bad and left out. */
  dropped: number
}

/** How one kind of file is read and written. */
export interface Format<Value> {
  empty: Value
  /** All that is good in a file, or null if it has the wrong shape altogether. */
  salvage: (fields: Fields) => Salvaged<Value> | null
  /** Fills the gaps in a salvaged value from the spare copy. */
  mend: (value: Value, spare: Value) => Value
  toFields: (value: Value) => Fields
}

export function isFields(json: unknown): json is Fields {
  return typeof json === 'object' && json !== null && !Array.isArray(json)
}

export function isNewerFormat({ format }: Fields): boolean {
  return typeof format === 'number' && format > FORMAT_VERSION
}

/** A file that holds one list, whose items are checked one by one and have distinct keys. */
export function listFormat<Item>(
  field: string,
  isItem: (json: unknown) => json is Item,
  keyOf: (item: Item) => string,
): Format<readonly Item[]> {
  return {
    empty: [],
    salvage(fields) {
      const list = fields[field]
      if (!Array.isArray(list)) return null
      const value = distinct(list.filter(isItem), keyOf)
      return { value, dropped: list.length - value.length }
    },
    mend: (value, spare) => distinct([...value, ...spare], keyOf),
    toFields: (value) => ({ [field]: value }),
  }
}

/** The first item with each key. */
export function distinct<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] {
  const seen = new Set<string>()
  return items.filter((item) => seen.size < seen.add(keyOf(item)).size)
}
