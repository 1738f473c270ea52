/** Reads the styles of the renderer, which no linter does. Each check lists what is wrong, and where. */
import type { Source } from './source'

/** Font sizes and gaps in fixed units. A size in proportion to its text or its container is not fixed. */
export function rawSizesIn(source: Source): string[] {
  return matchesIn(source, /(?<=[\s{;:])(?:font(?:-size)?|(?:row-|column-)?gap)[:=][^;\n]*\d(?:rem|px|pt)\b/g)
}

/** Selectors that style what another component draws. */
export function globalSelectorsIn(source: Source): string[] {
  return matchesIn(source, /:global\b.*/g)
}

/** Uses of a custom property that nothing sets. */
export function unknownTokensIn(source: Source): string[] {
  const all = [...source.values()].join('\n')
  return matchesIn(source, /(?<=var\()--[\w-]+(?=\))/g, (name) => !new RegExp(`${name}[:=']`).test(all))
}

function matchesIn(source: Source, pattern: RegExp, isWrong: (match: string) => boolean = Boolean): string[] {
  return [...source].flatMap(([file, text]) =>
    (text.match(pattern) ?? []).filter(isWrong).map((match) => `${file}: ${match}`),
  )
}
