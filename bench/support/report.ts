export const FRAME_MS = 1000 / 60

/** Repeats a measurement, and gives the values of each figure over all runs. BENCH_RUNS overrides `runs`. */
export async function repeat<Figure extends string>(
  measure: () => Record<Figure, number> | Promise<Record<Figure, number>>,
  runs = 5,
): Promise<Record<Figure, number[]>> {
  const values = {} as Record<Figure, number[]>
  for (let run = 0; run < Number(process.env.BENCH_RUNS ?? runs); run++) {
    const figures = await measure()
    for (const figure in figures) (values[figure] ??= []).push(figures[figure])
  }
  return values
}

export function percentile(values: number[], percent: number): number {
  return values.toSorted((one, other) => one - other)[Math.ceil((values.length * percent) / 100) - 1] ?? NaN
}

export function median(values: number[]): number {
  return percentile(values, 50)
}

/** A row of the report: a figure beside its yardstick, and whether it stays within what that allows. */
export function compare(
  name: string,
  values: number[],
  yardstick: number[],
  limitFor: (yardstick: number) => number,
): void {
  const ratio = median(values) / median(yardstick)
  const beside = `${summary(yardstick)}${`${ratio.toFixed(2)}×`.padEnd(8)}`
  console.log(`${name.padEnd(46)}${summary(values)}${beside}${verdict(values, limitFor(median(yardstick)))}`)
}

export function show(name: string, values: number[], limit?: number): void {
  console.log(`${name.padEnd(46)}${summary(values)}${limit ? verdict(values, limit) : ''}`.trimEnd())
}

function verdict(values: number[], limit: number): string {
  return `${median(values) <= limit ? 'within' : 'OVER'} ${rounded(limit)}`
}

function summary(values: number[]): string {
  const spread = `${rounded(Math.min(...values))}–${rounded(Math.max(...values))}`
  return `${rounded(median(values))} (${spread}, ${values.length} runs)`.padEnd(31)
}

function rounded(value: number): string {
  return value.toFixed(value >= 100 ? 0 : value >= 1 ? 1 : 2)
}
