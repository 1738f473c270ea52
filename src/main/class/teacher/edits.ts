/** A teacher's edits carry their time, so that two computers merge to the same result in either order. */

/** When each part of an item was last edited. What HiLo decided by itself has no time, and gives way to any edit. */
export type EditTimes = Record<string, number>

interface Editable {
  editedAt: EditTimes
}

/** Later than the edit before, even if that was made on a computer whose clock runs ahead. */
export function timeAfter(earlier: number | undefined, now: number): number {
  return Math.max(now, (earlier ?? 0) + 1)
}

export function touched<Item extends Editable>(item: Item, parts: readonly string[], now: number): Item {
  const times = parts.map((part) => [part, timeAfter(item.editedAt[part], now)])
  return { ...item, editedAt: { ...item.editedAt, ...Object.fromEntries(times) } }
}

export function edited<Item extends Editable>(
  item: Item,
  changes: NoInfer<Partial<Item>>,
  now: number,
): Item {
  return touched({ ...item, ...changes }, Object.keys(changes), now)
}

/** The later of two values. At equal times, something beats nothing and true beats false. */
export function laterOf<Value>(
  [one, oneAt = 0]: [Value, number?],
  [other, otherAt = 0]: [Value, number?],
): Value {
  if (oneAt !== otherAt) return oneAt > otherAt ? one : other
  return textOf(one) >= textOf(other) ? one : other
}

/** Ours, with the later value of each of some fields. */
export function merged<Item extends Editable>(
  ours: Item,
  theirs: Item,
  fields: (keyof Item & string)[],
): Item {
  const item = { ...ours, editedAt: latestTimes(ours.editedAt, theirs.editedAt) }
  for (const field of fields) {
    const value = laterOf([ours[field], ours.editedAt[field]], [theirs[field], theirs.editedAt[field]])
    Object.assign(item, { [field]: value })
  }
  return item
}

export function latestTimes(ours: EditTimes, theirs: EditTimes): EditTimes {
  return Object.fromEntries(
    Object.keys({ ...ours, ...theirs }).map((part) => [part, Math.max(ours[part] ?? 0, theirs[part] ?? 0)]),
  )
}

function textOf(value: unknown): string {
  return value === null ? '' : JSON.stringify(value)
}
