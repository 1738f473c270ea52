<script lang="ts">
  import type { TrendPoint } from '../../shared/views/statistics'
  import { shortDate } from '../words/dates'
  import { spanText } from '../words/numbers'
  import Chart from './Chart.svelte'

  interface Props {
    measure: string
    trend: TrendPoint[]
    top?: number
    reference?: { label: string; value: number }
  }
  const { measure, trend, ...scale }: Props = $props()

  const points = $derived(
    trend.map(({ firstGame, lastGame, endedAt, mean }) => ({
      tick: shortDate(endedAt),
      name: `${spanText([firstGame, lastGame])} (${shortDate(endedAt)})`,
      value: mean,
      text: firstGame === lastGame ? String(mean) : `${mean.toFixed(1)} on average`,
    })),
  )
</script>

<Chart
  title="{measure} over time"
  shape="line"
  xLabel="Games in order"
  yLabel={measure}
  {points}
  {...scale}
/>
