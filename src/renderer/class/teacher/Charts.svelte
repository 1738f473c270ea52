<script lang="ts">
  import { t } from '../../../shared/messages'
  import { formatNumber, formatSeries } from '../../../shared/messages/format'
  import type { GuessBar, SetCharts } from '../../../shared/views/class-results'
  import Chart, { type Point } from '../../statistics/Chart.svelte'
  import { spanText } from '../../words/numbers'
  import { strategyName } from '../../words/strategy'
  import { STRATEGY_TONES } from './looks'

  const { charts, bound }: { charts: SetCharts; bound: number } = $props()

  /** A first guess goes to the nearest eighth of the range, so that the middle has a bar of its own. */
  const steps = $derived(Math.min(8, bound - 1))

  function firstGuessesAt(step: number): Point {
    const near = charts.firstGuesses.filter(
      ({ guess }) => Math.round((steps * (guess - 1)) / (bound - 1)) === step,
    )
    const value = near.reduce((sum, { pupils }) => sum + pupils, 0)
    const tick = formatNumber(1 + Math.floor((step * (bound - 1)) / steps))
    const name = formatSeries(near.map(({ guess }) => formatNumber(guess))) || tick
    return { tick, name, value, text: formatNumber(value) }
  }

  function gamesIn({ least, most, games, isInPar }: GuessBar): Point {
    const name = most === null ? t('class.bars.more', { least }) : spanText([least, most])
    const tick = most === null ? name : formatNumber(most)
    return { tick, name, value: games, text: formatNumber(games), isWeak: !isInPar }
  }
</script>

<p class="lead">{t('class.headline.par', { count: charts.wonInPar, games: charts.games })}</p>
{#if charts.strategies.length > 0}
  <ul class="row plain-list">
    {#each charts.strategies as { kind, pupils } (kind)}
      <li class="tag" data-tone={STRATEGY_TONES[kind]}>{formatNumber(pupils)} · {strategyName(kind)}</li>
    {/each}
  </ul>
{/if}
<div class="columns">
  <Chart
    title={t('class.firstGuesses')}
    shape="bars"
    xLabel={t('sheet.number')}
    yLabel={t('class.firstGuesses.axis')}
    points={Array.from({ length: steps + 1 }, (_, step) => firstGuessesAt(step))}
  />
  <Chart
    title={t('class.bars')}
    shape="bars"
    xLabel={t('class.bars.axis', { par: charts.par })}
    yLabel={t('sheet.games')}
    points={charts.bars.map(gamesIn)}
  />
</div>
