<!-- @component A purse, and a price under each tile. -->
<script module lang="ts">
  import { formatNumber } from '../../../shared/messages/format'
  import CoinRow from '../CoinRow.svelte'
  import Purse from '../Purse.svelte'
  import type { StageState } from './twist'

  export { gauge, label }
</script>

{#snippet gauge(stage: StageState)}<Purse {...stage} />{/snippet}

<!-- A tile that is ruled out may still be the best guess, so its price stays readable. -->
{#snippet label({ view }: StageState, number: number)}
  <span class="tag" data-tone={view.possible.includes(number) ? 'gold' : 'plain'}>
    {formatNumber(view.puzzle.priceTags?.[number - 1] ?? 0)}<CoinRow count={1} />
  </span>
{/snippet}

<style>
  .tag {
    --coin: 0.8em;
    display: flex;
    gap: 0.25em;
    align-items: center;
    margin-top: var(--space-1);
    padding-inline: min(var(--space-3), 10cqi / var(--across));
    font-size: clamp(var(--font-small), 26cqi / var(--across), var(--font-title));
  }
  [data-tone='plain'] {
    filter: grayscale(1);
  }
</style>
