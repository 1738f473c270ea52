<script lang="ts">
  import { t } from '../../shared/messages'
  import { formatNumber } from '../../shared/messages/format'
  import type { Review } from '../../shared/views/coach'
  import type { GameView } from '../../shared/views/play'
  import Scroller from '../controls/Scroller.svelte'
  import Bar from '../picture/Bar.svelte'
  import Heat from '../picture/Heat.svelte'
  import { spansText } from '../words/numbers'
  import { shortReply } from '../words/replies'
  import { costText, luckText, toldText } from '../words/review'

  interface Props {
    game: GameView
    review: Review
    onretry?: (row: number) => void
  }
  const { game, review, onretry }: Props = $props()

  /** Of more than this, only the first is named. */
  const MOST_SPANS = 2
  const LONGEST_BESIDE_BAR = 9999

  const whole = $derived([1, game.bound] as const)
</script>

<Scroller label={t('review.rows')} maxHeight="36rem">
  <table aria-label={t('review.table')}>
    <thead>
      <tr>
        {#each ['guess', 'reply', 'possible', 'grade', 'cost', 'luck', 'best'] as const as column (column)}
          <th scope="col" class={column}>{t(`review.${column}`)}</th>
        {/each}
        {#if onretry}<th scope="col"><span class="visually-hidden">{t('review.retry')}</span></th>{/if}
      </tr>
    </thead>
    <tbody class={['muted', { 'hot-cold': game.mode === 'hot-cold', long: game.bound > LONGEST_BESIDE_BAR }]}>
      {#each review.rows as { guess, reply, before, after, grade, cost, luck, best, told }, row (row)}
        {const earlier = $derived(game.turns[game.givenTurns + row - 1])}
        <tr>
          <td><b>{formatNumber(guess)}</b></td>
          <td>
            {shortReply(reply, game.mode)}<span class="heat"><Heat {reply} inText /></span>
            {#if game.givenTurns + row === game.falseTurn}<span class="tag" data-tone="flame">
                {t('review.lie')}
              </span>{/if}
          </td>
          <td>
            <div class="narrowing">
              <div class="bar">
                <Bar scale={whole} spans={earlier?.left ?? [whole]} fitAll={earlier?.fitAll} mark={guess} />
              </div>
              <span class={['note', { told }]}>
                {#if reply === 'correct'}{formatNumber(before)}
                {:else}{told ? toldText(told) : t('review.narrowed', { before, after })}{/if}
              </span>
            </div>
          </td>
          <td><span class="tag" data-grade={grade}>{t(`grade.${grade}`)}</span></td>
          <td class="cost">{costText(cost, review)}</td>
          <td class="luck"><bdi dir="ltr">{luckText(luck, review)}</bdi></td>
          <td class="best" title={spansText(best)}>
            {spansText(best, best.length > MOST_SPANS ? 1 : Infinity)}
          </td>
          {#if onretry}
            <td class="retry">
              {#if grade !== 'Best'}
                <button class="link" title={t('review.retryTitle', { guess })} onclick={() => onretry(row)}>
                  {t('review.retry')}
                </button>
              {/if}
            </td>
          {/if}
        </tr>
      {/each}
    </tbody>
  </table>
</Scroller>

<style>
  td {
    --heat-size: 0.75rem;
    height: 1.85rem;
    padding-block: var(--space-1);
    white-space: nowrap;
  }
  :is(th, td):first-child {
    width: 0;
    padding-inline: 0 var(--space-2);
  }
  b {
    color: var(--text);
  }
  .narrowing {
    --bar-colour: var(--accent-soft);
    display: grid;
    grid-template-columns: clamp(4rem, var(--bar-width, 15cqi), 16rem) auto;
    gap: var(--space-4);
    align-items: center;
  }

  /* Long numbers stand under the bar. */
  .long .narrowing {
    grid-template-columns: auto;
    gap: var(--space-1);
    padding-block: var(--space-2) var(--space-1);
    line-height: 1.1;
  }

  .long td {
    white-space: normal;
  }
  /* The bar gives way to longer words. */
  tbody:is(.hot-cold, :has(.told)) {
    --bar-width: 9cqi;
  }
  .narrowing .told {
    min-width: 6rem;
    line-height: 1.1;
    white-space: normal;
    text-wrap-style: balance;
  }
  .cost,
  .luck,
  .retry {
    text-align: end;
  }
  .best {
    min-width: 6rem;
    padding-inline-start: var(--space-4);
    line-height: 1.1;
    white-space: normal;
    font-size: var(--font-small);
  }
  @container page (width < 38rem) {
    .narrowing {
      display: block;
    }
    .bar,
    .heat {
      display: none;
    }
    .best {
      min-width: 0;
      padding-inline-start: var(--space-2);
    }
    td {
      font-size: var(--font-small);
    }
  }
</style>
