<script lang="ts">
  import { t } from '../../shared/messages'
  import { formatNumber, formatTime } from '../../shared/messages/format'
  import type { TrendPoint } from '../../shared/views/statistics'
  import { spanText } from '../words/numbers'
  import Chart from './Chart.svelte'

  interface Props {
    title: string
    yLabel: string
    trend: TrendPoint[]
    top?: number
    reference?: number
  }
  const { trend, ...chart }: Props = $props()

  const shortDate = (time: number): string => formatTime(time, { dateStyle: 'medium' })
  const points = $derived(
    trend.map(({ firstGame, lastGame, endedAt, mean }) => ({
      tick: shortDate(endedAt),
      name: t('statistics.chart.run', { games: spanText([firstGame, lastGame]), date: shortDate(endedAt) }),
      value: mean,
      text:
        firstGame === lastGame
          ? formatNumber(mean)
          : t('statistics.chart.mean', { mean: formatNumber(mean, { maximumFractionDigits: 1 }) }),
    })),
  )
</script>

<!-- One game shows no trend. -->
{#if points.length > 1}<Chart shape="line" xLabel={t('statistics.heading.order')} {points} {...chart} />{/if}
