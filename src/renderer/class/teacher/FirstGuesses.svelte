<script lang="ts">
  import { t } from '../../../shared/messages'
  import { formatList, formatNumber } from '../../../shared/messages/format'
  import type { SetCharts } from '../../../shared/views/class-results'
  import ChartCard from './ChartCard.svelte'

  const { guesses, bound }: { guesses: SetCharts['firstGuesses']; bound: number } = $props()

  /** Guesses that would overlap share a pile. */
  const PLACES = 40
  /** A taller pile is squeezed, and says how many it holds. */
  const TALLEST = 7

  const piles = $derived(
    [...Map.groupBy(guesses, ({ guess }) => Math.round((PLACES * (guess - 1)) / (bound - 1)))].map(
      ([place, near]) => ({
        place,
        size: near.reduce((sum, { pupils }) => sum + pupils, 0),
      }),
    ),
  )
  const highest = $derived(Math.max(TALLEST, ...piles.map(({ size }) => size)))
  const description = $derived(
    formatList(guesses.map(({ guess, pupils }) => t('class.firstGuesses.item', { guess, count: pupils }))),
  )
</script>

<ChartCard title={t('class.firstGuesses')} description={description || t('class.notPlayed')}>
  <div class="plot">
    {#each piles as { place, size } (place)}
      <div class="pile" style:left="{(100 * place) / PLACES}%">
        {#if size === highest && size > TALLEST}<b class="note">{formatNumber(size)}</b>{/if}
        {#each { length: Math.ceil((size * TALLEST) / highest) }, index (index)}<span></span>{/each}
      </div>
    {/each}
  </div>
  <div class="ticks note">
    <b>{formatNumber(1)}</b>
    <b>{bound > 3 ? formatNumber(Math.ceil(bound / 2)) : ''}</b>
    <b>{formatNumber(bound)}</b>
  </div>
</ChartCard>

<style>
  .plot {
    position: relative;
    height: 4.6rem;
    margin-inline: var(--space-2);
    border-bottom: 0.12rem solid var(--line);
  }
  .pile {
    position: absolute;
    bottom: 0.12rem;
    display: grid;
    gap: 0;
    justify-items: center;
    translate: -50%;
  }
  span {
    border: 0.23rem solid var(--accent);
    border-radius: 50%;
  }
  .ticks {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
  }
  .ticks :last-child {
    text-align: end;
  }
</style>
