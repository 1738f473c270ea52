<script lang="ts">
  import TriangleAlert from 'lucide-static/icons/triangle-alert.svg'
  import type { SplitsBoard } from '../../../shared/views/learn-boards'
  import { t } from '../../../shared/messages'
  import Leftovers from './Leftovers.svelte'
  import SplitTrack from './SplitTrack.svelte'

  const { board }: { board: SplitsBoard } = $props()
  const { range, splits, sizeDecides, graded } = $derived(board)
</script>

<div class={['card board', { pair: splits.length > 1 }]}>
  {#each splits as split, index (split.guess)}
    <div role="group" aria-label={t('learn.line.guess', { guess: split.guess })}>
      {#if graded}
        <div class="row spread">
          <h2>{t(index === 0 ? 'learn.line.yours' : 'learn.line.coachs')}</h2>
          <b class="tag" data-tone={split.isSafest ? 'accent' : 'flame'}>
            {#if !split.isSafest}<TriangleAlert />{/if}
            {t(`learn.practise.total.${graded.measure}`, { total: graded.totals[index === 0 ? 0 : 1] })}
          </b>
        </div>
      {/if}
      <SplitTrack {range} guess={split.guess} {split} />
      <Leftovers {split} {sizeDecides} />
    </div>
  {/each}
</div>

<style>
  .pair {
    --track-height: 1.5rem;
    --figure: var(--font-title);
    align-content: space-evenly;
    padding-block: var(--space-3);
  }
  @media (height < 40rem) {
    @container page (width >= 44rem) {
      .pair {
        grid-template-columns: repeat(2, minmax(0, 1fr));
        column-gap: calc(2 * var(--space-4));
      }
    }
  }
</style>
