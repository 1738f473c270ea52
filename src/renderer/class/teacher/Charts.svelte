<script lang="ts">
  import { t } from '../../../shared/messages'
  import { formatNumber } from '../../../shared/messages/format'
  import type { SetCharts } from '../../../shared/views/class-results'
  import { strategyName } from '../../words/strategy'
  import FirstGuesses from './FirstGuesses.svelte'
  import GuessBars from './GuessBars.svelte'
  import { STRATEGY_TONES } from './looks'

  const { charts, bound }: { charts: SetCharts; bound: number } = $props()
</script>

<p class="lead">{t('class.headline.par', { count: charts.wonInPar, games: charts.games })}</p>
{#if charts.strategies.length > 0}
  <ul class="row plain-list">
    {#each charts.strategies as { kind, pupils } (kind)}
      <li class="tag" data-tone={STRATEGY_TONES[kind]}>{formatNumber(pupils)} · {strategyName(kind)}</li>
    {/each}
  </ul>
{/if}
<FirstGuesses guesses={charts.firstGuesses} {bound} />
<GuessBars bars={charts.bars} par={charts.par} />
