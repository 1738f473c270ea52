const memos: Map<unknown, unknown>[] = []

export type Memo<Key, Value> = (key: Key, workOut: () => Value) => Value

/** Works each value out once. At `limit` entries it starts afresh, so that memory stays small. */
export function memo<Key, Value>(limit = Infinity): Memo<Key, Value> {
  const known = new Map<Key, Value>()
  memos.push(known)
  return (key, workOut) => {
    let value = known.get(key)
    if (value === undefined) {
      value = workOut()
      if (known.size >= limit) known.clear()
      known.set(key, value)
    }
    return value
  }
}

/** Forgets all that was worked out, so that the benchmark can start from cold. */
export function clearMemos(): void {
  for (const known of memos) known.clear()
}
