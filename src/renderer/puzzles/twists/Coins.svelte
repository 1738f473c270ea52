<!-- @component A purse, and what each mistake takes from it. -->
<script module lang="ts">
  import { t } from '../../../shared/messages'
  import CoinRow from '../CoinRow.svelte'
  import Purse from '../Purse.svelte'
  import type { StageState } from './twist'

  export { gauge, under }
</script>

{#snippet gauge({ view }: StageState)}<Purse {view} />{/snippet}

{#snippet under({ view, aim }: StageState)}
  {const { prices } = $derived(view.puzzle)}
  <ul class="row centred plain-list">
    {#if typeof prices === 'object'}
      <li class="callout row">
        {t('puzzles.coins.low', { count: prices.low })}<CoinRow count={prices.low} />
      </li>
      <li class="callout row">
        {t('puzzles.coins.high', { count: prices.high })}<CoinRow count={prices.high} />
      </li>
    {:else}
      <!-- A toll is shown for the aimed guess, or the last one, or else an example. -->
      {const toll = $derived(aim ?? view.steps.at(-1)?.guess ?? 3)}
      <li class="callout row">{t('puzzles.coins.toll', { guess: toll })}<CoinRow count={toll} /></li>
    {/if}
  </ul>
{/snippet}

<style>
  li {
    padding: var(--space-2) var(--space-4);
    background: var(--gold-tint);
    font-weight: 800;
  }
</style>
