import type { Span } from './vocabulary'

/** A set of whole numbers as sorted, separate spans, so that a billion numbers cost the same as ten. */
export type Spans = readonly Span[]

export function sizeOf(spans: Spans): number {
  return spans.reduce((size, [from, to]) => size + to - from + 1, 0)
}

export function contains(spans: Spans, number: number): boolean {
  return spans.some(([from, to]) => from <= number && number <= to)
}

export function intersect(these: Spans, those: Spans): Spans {
  const common: Span[] = []
  for (const one of these) {
    for (const other of those) {
      if (one[0] <= other[1] && other[0] <= one[1])
        common.push([Math.max(one[0], other[0]), Math.min(one[1], other[1])])
    }
  }
  return common
}

export function numberAt(spans: Spans, index: number): number {
  let rest = index
  for (const [from, to] of spans) {
    if (from + rest <= to) return from + rest
    rest -= to - from + 1
  }
  throw new RangeError(`The set has no number at index ${index}`)
}

/** The least and the greatest number of a set that is not empty. */
export function extentOf(spans: Spans): Span {
  return [numberAt(spans, 0), numberAt(spans, sizeOf(spans) - 1)]
}

export function numbersIn(spans: Spans): number[] {
  const numbers: number[] = []
  for (const [from, to] of spans) for (let number = from; number <= to; number++) numbers.push(number)
  return numbers
}

export function spansOf(numbers: readonly number[]): Spans {
  const singles = numbers.map((number): Span => [number, number])
  return unite(singles, [])
}

export function unite(these: Spans, those: Spans): Spans {
  const united: [number, number][] = []
  for (const [from, to] of [...these, ...those].sort(([one], [other]) => one - other)) {
    const last = united.at(-1)
    if (last && from <= last[1] + 1) last[1] = Math.max(last[1], to)
    else united.push([from, to])
  }
  return united
}

export function subtract(these: Spans, those: Spans): Spans {
  return those.reduce<Spans>(
    (left, [from, to]) =>
      intersect(left, [
        [-Infinity, from - 1],
        [to + 1, Infinity],
      ]),
    these,
  )
}
