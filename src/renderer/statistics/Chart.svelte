<script lang="ts" module>
  export interface Point {
    /** Under the axis. */
    tick: string
    /** In the table that stands in for the picture. */
    name: string
    value: number
    text: string
    /** Drawn in gold, as a result that could be better. */
    isWeak?: boolean
  }
</script>

<script lang="ts">
  import { scaleBand, scaleLinear } from 'd3-scale'
  import { t } from '../../shared/messages'
  import { formatNumber } from '../../shared/messages/format'

  interface Props {
    title: string
    shape: 'bars' | 'line'
    xLabel: string
    yLabel: string
    points: Point[]
    top?: number
    /** The level of perfect play. */
    reference?: number
  }
  const { title, shape, xLabel, yLabel, points, top = 1, reference }: Props = $props()

  // The drawing's unit is a sixteenth of a rem, so it grows with the text round it.
  const HEIGHT = 176
  const BOTTOM = HEIGHT - 42
  const CHARACTER_WIDTH = 8.5

  let box = $state.raw<DOMRectReadOnly>()
  const width = $derived(box?.height ? (HEIGHT * box.width) / box.height : 2 * HEIGHT)
  const highest = $derived(Math.max(top, reference ?? 0, ...points.map(({ value }) => value)))
  const y = $derived(scaleLinear([0, highest], [BOTTOM, 8]).nice(4))
  const yTicks = $derived(y.ticks(4).filter(Number.isInteger))
  const left = $derived(30 + CHARACTER_WIDTH * formatNumber(Math.max(...yTicks)).length)
  const x = $derived(scaleBand(points.keys(), [left, width]).padding(0.2))
  const middle = (index: number): number => (x(index) ?? 0) + x.bandwidth() / 2
  const lastTick = $derived(points.at(-1)?.tick)
  const tickEvery = $derived(
    Math.ceil((CHARACTER_WIDTH * (1 + Math.max(...points.map(({ tick }) => tick.length)))) / x.step()),
  )
</script>

<figure class="stack snug">
  <figcaption>{title}</figcaption>
  <svg
    viewBox="0 0 {width} {HEIGHT}"
    font-size="14"
    bind:contentRect={box}
    role="img"
    aria-label={t('statistics.chart.picture', { title })}
  >
    {#each yTicks as tick (tick)}
      <line class={{ axis: tick === 0 }} x1={left} x2={width} y1={y(tick)} y2={y(tick)} />
      <text x={left - 6} y={y(tick) + 4} text-anchor="end">{formatNumber(tick)}</text>
    {/each}
    <text transform="translate(12 {BOTTOM / 2}) rotate(-90)" text-anchor="middle">{yLabel}</text>

    {#if shape === 'line'}
      <!-- Dates are too wide to label every point, so the axis gives the first and the last. -->
      <text x={left} y={BOTTOM + 18}>{points[0]?.tick}</text>
      {#if lastTick !== points[0]?.tick}<text x={width} y={BOTTOM + 18} text-anchor="end">
          {lastTick}
        </text>{/if}
      <polyline points={points.map(({ value }, index) => `${middle(index)},${y(value)}`).join(' ')} />
    {/if}
    {#each points as { tick, value, isWeak }, index (index)}
      {#if shape === 'line'}
        <circle cx={middle(index)} cy={y(value)} r="3.5" />
      {:else}
        <rect
          class={{ weak: isWeak }}
          x={x(index)}
          y={y(value)}
          width={x.bandwidth()}
          height={BOTTOM - y(value)}
          rx="4"
        />
        {#if index % tickEvery === 0}<text x={middle(index)} y={BOTTOM + 18} text-anchor="middle">
            {tick}
          </text>{/if}
      {/if}
    {/each}
    {#if reference}
      <line class="reference" x1={left} x2={width} y1={y(reference)} y2={y(reference)} />
    {/if}
    <text x={(left + width) / 2} y={HEIGHT - 4} text-anchor="middle">
      {reference ? t('statistics.chart.reference', { axis: xLabel }) : xLabel}
    </text>
  </svg>
  <details>
    <summary>{t('statistics.chart.table')}</summary>
    <table aria-label={title}>
      <thead><tr><th scope="col">{xLabel}</th><th scope="col">{yLabel}</th></tr></thead>
      <tbody>
        {#each points as { name, text }, index (index)}
          <tr><td>{name}</td><td>{text}</td></tr>
        {/each}
      </tbody>
    </table>
  </details>
</figure>

<style>
  figure {
    align-content: start;
    padding-inline-end: var(--space-4);
  }
  figcaption {
    font-weight: 800;
  }
  svg {
    display: block;
    width: 100%;
    height: 11rem;
    overflow: visible;
    direction: ltr;
  }
  text {
    unicode-bidi: plaintext;
    fill: var(--muted);
    font-weight: 600;
  }
  line {
    stroke: var(--line);
  }
  line.axis {
    stroke-width: 2;
  }
  line.reference {
    stroke: var(--violet);
    stroke-dasharray: 5 4;
    stroke-width: 2;
  }
  rect,
  circle {
    fill: var(--accent);
  }
  rect.weak {
    fill: var(--gold);
  }
  polyline {
    fill: none;
    stroke: var(--accent);
    stroke-linejoin: round;
    stroke-width: 2.5;
  }
  @media (forced-colors: active) {
    text,
    rect,
    rect.weak,
    circle {
      fill: CanvasText;
    }
    polyline,
    line.reference {
      stroke: CanvasText;
    }
  }
</style>
