<!-- @component A purse, and what each mistake takes from it. -->
<script module lang="ts">
  import { t } from '../../../shared/messages'
  import CoinRow from '../CoinRow.svelte'
  import Purse from '../Purse.svelte'
  import type { StageState } from './twist'

  export { gauge, under }
</script>

{#snippet gauge(stage: StageState)}<Purse {...stage} />{/snippet}

{#snippet under({ view, aim }: StageState)}
  {const { prices } = $derived(view.puzzle)}
  <ul class="row centred plain-list" data-tone="gold">
    {#if typeof prices === 'object'}
      <li class="callout slim row">
        {t('puzzles.coins.low', { count: prices.low })}<CoinRow count={prices.low} />
      </li>
      <li class="callout slim row">
        {t('puzzles.coins.high', { count: prices.high })}<CoinRow count={prices.high} />
      </li>
    {:else}
      <!-- A toll is shown for the aimed guess, or the last one, or else an example. -->
      {const toll = $derived(aim ?? view.steps.at(-1)?.guess ?? 3)}
      <li class="callout slim row">{t('puzzles.coins.toll', { guess: toll })}<CoinRow count={toll} /></li>
    {/if}
  </ul>
{/snippet}
