<script lang="ts">
  import type { LineBoard } from '../../../shared/views/learn-boards'
  import { t } from '../../../shared/messages'
  import { formatNumber } from '../../../shared/messages/format'
  import { sizeOf } from '../../../shared/spans'
  import Bar from '../../picture/Bar.svelte'
  import Replies from '../../picture/Replies.svelte'
  import { learn } from '../state.svelte'

  const { board }: { board: LineBoard } = $props()
  const { bound, range, turns, par, fitAll, previews } = $derived(board)
  /** Otherwise the line below already shows all that is possible. */
  const needsOverview = $derived(previews.length > 0 || sizeOf([range]) < bound)
</script>

<div class="row spread stretch-first">
  <Replies {turns} onguess={(guess) => learn.pick(guess)} />
  {#if par !== null}<b>{t('learn.line.used', { count: turns.length, par })}</b>{/if}
</div>
{#if needsOverview}
  <div class="inline note ends" dir="ltr" aria-hidden="true">
    {formatNumber(1)}<Bar scale={[1, bound]} layers={[board]} cells />{formatNumber(bound)}
  </div>
{/if}
{#if fitAll}
  <div class="inline note key">
    <Bar scale={[1, 1]} spans={[[1, 1]]} cells />{t('learn.line.fitAll')}
    <Bar scale={[1, 1]} spans={[[1, 1]]} fitAll={[]} cells />{t('learn.line.fitAllButOne')}
  </div>
{/if}

<style>
  b {
    color: var(--blue);
  }
  .ends {
    display: grid;
    grid-template-columns: auto 1fr auto;
    font-weight: 700;
    line-height: 1;
  }
  .key {
    display: grid;
    grid-template-columns: repeat(2, 0.8rem auto);
    justify-content: start;
  }
</style>
