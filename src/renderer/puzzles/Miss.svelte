<!-- @component Draws what the guess that lost par could leave. It names no better guess. -->
<script lang="ts">
  import Check from 'lucide-static/icons/check.svg'
  import X from 'lucide-static/icons/x.svg'
  import { t } from '../../shared/messages'
  import { formatNumber } from '../../shared/messages/format'
  import { isPaidInCoins } from '../../shared/puzzles'
  import type { MissView, PuzzleView } from '../../shared/views/puzzles'
  import { isBand, shortReply } from '../words/replies'
  import { hoppedText, numbersText, replySentence } from './words'

  const { view, miss }: { view: PuzzleView; miss: MissView } = $props()
  const { index, guess, allowed, replies } = $derived(miss)

  /** Among many replies, those that do no harm say little. */
  const isCrowded = $derived(replies.length > 3)

  function verdictOn(score: number | null, paid: number): string {
    if (score === null) return t('puzzles.miss.loses')
    if (score <= allowed) return t('puzzles.miss.fits')
    if (!isPaidInCoins(view.puzzle)) return t('puzzles.miss.needs', { needs: score - 1, has: allowed - 1 })
    return score === paid
      ? t('puzzles.miss.dear', { has: allowed, paid })
      : t('puzzles.miss.costs', { has: allowed, paid, rest: score - paid })
  }
</script>

<ul class="plain-list row snug">
  {#each replies as { reply, cost, left, score } (reply)}
    {const fits = $derived(score !== null && score <= allowed)}
    <li
      data-tone={fits ? 'accent' : 'flame'}
      class={['callout stack snug', { brief: fits && isCrowded }]}
      style:flex-grow={left.length}
    >
      <b>
        {isCrowded && isBand(reply)
          ? shortReply(reply)
          : replySentence({ guess, reply }, view.steps[index - 1]?.guess)}
        {#if view.puzzle.twists.includes('runaway')}{hoppedText(guess, left)}{/if}
      </b>
      <span class="visually-hidden">{t('picture.possible', { numbers: numbersText(left) })}</span>
      <span class="numbers row tight" dir="ltr" aria-hidden="true">
        {#each left as number (number)}<span class="tag">{formatNumber(number)}</span>{/each}
      </span>
      <span class="verdict">
        {#if fits}<Check />{:else}<X />{/if}
        <span class={{ 'visually-hidden': fits && isCrowded }}>{verdictOn(score, cost)}</span>
      </span>
    </li>
  {/each}
</ul>

<style>
  ul {
    align-items: stretch;
    font-size: var(--font-small);
  }
  li {
    position: relative;
    flex-basis: 11rem;
    align-content: space-between;
    justify-items: start;
    padding: var(--space-3);
  }
  .brief {
    flex-basis: 4.5rem;
  }
  .numbers {
    --tint: var(--card);
  }
  .verdict {
    color: var(--ink);
    font-weight: 700;
  }
</style>
