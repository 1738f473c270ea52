<script lang="ts">
  import { t } from '../../shared/messages'
  import type { Review } from '../../shared/views/coach'
  import Scroller from '../controls/Scroller.svelte'
  import { sumOf } from '../words/review'

  interface Props {
    review: Review
  }
  const { review }: Props = $props()
</script>

<Scroller label={t('review.sum')}>
  <p class="callout" id="review-sum" dir="ltr">
    {#each sumOf(review) as { sign, figure, label } (label)}
      <span class="sign" hidden={!sign}>{` ${sign}`}</span>
      <span class="term"><b>{figure}</b> <span class="note" dir="auto">{label}</span></span>
    {/each}
  </p>
</Scroller>

<style>
  p {
    display: flex;
    gap: min(var(--space-4), 1.6cqi);
    align-items: baseline;
    width: fit-content;
  }
  .term {
    display: grid;
  }
  .sign,
  b {
    font-size: clamp(var(--font-body), 4cqi, var(--font-title));
    line-height: 1.15;
  }
</style>
