<script lang="ts">
  import { t } from '../../shared/messages'
  import { GRADE_EDGES, type Review } from '../../shared/views/coach'
  import type { GameView } from '../../shared/views/play'
  import Scroller from '../controls/Scroller.svelte'
  import { leadOf, sumOf, verdictOf } from '../words/review'
  import ReviewTable from './ReviewTable.svelte'

  interface Props {
    game: GameView
    review: Review
    /** Without it, no row offers Retry. */
    onretry?: (row: number) => void
  }
  const { game, review, onretry }: Props = $props()

  const [, [, good], [, loose]] = GRADE_EDGES
</script>

<div class="stack snug">
  <p><b>{leadOf(review)}</b></p>
  <ReviewTable {game} {review} {onretry} />
  <p class="note">{t('review.key')}</p>
  <details>
    <summary>{t('app.details')}</summary>
    <div class="stack">
      <p><b>{verdictOf(review)}</b></p>
      <Scroller label={t('review.sum')}>
        <p class="callout inline sum" id="review-sum" dir="ltr">
          {#each sumOf(review) as { sign, figure, label } (label)}
            <span class="sign" hidden={!sign}>{` ${sign}`}</span>
            <span class="term"><b>{figure}</b> <span class="note" dir="auto">{label}</span></span>
          {/each}
        </p>
      </Scroller>
      <h3>{t('method.title')}</h3>
      {#if review.measure === 'average'}
        <p>{t('method.average.perfect')}</p>
        <p>{t('method.average.cost')}</p>
        <p>{t('method.average.grades', { good, loose })}</p>
      {:else}
        <p>{t('method.worst-case')}</p>
      {/if}
      <p>{t('method.wasted')}</p>
      <p>{t('method.skill')}</p>
      <p>{t('method.par', { par: review.par })}</p>
    </div>
  </details>
</div>

<style>
  .sum {
    gap: min(var(--space-4), 1.6cqi);
    align-items: baseline;
    width: fit-content;
  }
  .term {
    display: grid;
  }
  .sign,
  .term b {
    font-size: clamp(var(--font-body), 4cqi, var(--font-title));
    line-height: 1.15;
  }
</style>
