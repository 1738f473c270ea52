<script lang="ts">
  import Check from 'lucide-static/icons/check.svg'
  import { t } from '../../shared/messages'
  import { formatNumber } from '../../shared/messages/format'
  import type { Turn } from '../../shared/vocabulary'

  interface Props {
    turns: readonly Turn[]
    /** The stamp on a reply, if it has one. */
    stampOf: (turn: Turn, index: number) => string | false
    /** Ticks off the true replies one by one, and stamps the other last. */
    reveal?: boolean
  }
  const { turns, stampOf, reveal = false }: Props = $props()
</script>

<ol class={['plain-list row centred', { reveal }]} aria-label={t('youChoose.replies')}>
  {#each turns as turn, index (index)}
    {const stamp = $derived(stampOf(turn, index))}
    <li class={{ stamped: stamp }} style:--share={index / turns.length}>
      <b class="headline">{formatNumber(turn.guess)}</b>
      <span class="reply">{t(`youChoose.reply.${turn.reply}`)}</span>
      {#if stamp}<span class="stamp">{stamp}</span>{:else if reveal}<span class="tick">
          <Check />
        </span>{/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    --checking: 700ms;
    gap: var(--space-5) var(--space-2);
    padding-block: var(--space-3) var(--space-4);
  }
  li {
    position: relative;
    display: grid;
    min-width: 4.2rem;
    padding: var(--space-3) var(--space-3) var(--space-4);
    border: 0.12rem solid transparent;
    border-radius: var(--radius);
    background: var(--sunken);
    line-height: 1.15;
    text-align: center;
  }
  .reply {
    font-size: var(--font-small);
    font-weight: 700;
  }
  .stamped {
    border-color: var(--ink);
    background: var(--tint);
    color: var(--ink);
  }
  .stamp,
  .tick {
    --icon-line: 3.5;
    position: absolute;
    bottom: -0.7rem;
    justify-self: center;
    border-radius: 0.7rem;
    color: var(--card);
    font-size: var(--font-small);
    font-weight: 900;
  }
  .stamp {
    padding: var(--space-1) var(--space-3);
    background: var(--ink);
    white-space: nowrap;
    rotate: -6deg;
  }
  .tick {
    display: grid;
    padding: var(--space-1);
    background: var(--accent);
  }
  .reveal .tick {
    animation: pop var(--brief) calc(var(--share) * var(--checking)) backwards;
  }
  .reveal .stamped {
    margin-inline: var(--space-2);
    scale: 1.15;
    animation: turn-over 400ms var(--checking) backwards;
  }
  .reveal .stamped .reply {
    text-decoration: line-through;
  }
  .reveal .stamp {
    bottom: -1rem;
    font-size: var(--font-large);
    animation: stamp 250ms calc(var(--checking) + 300ms) ease-in backwards;
  }
  @keyframes turn-over {
    0%,
    50% {
      border-color: transparent;
      background: var(--sunken);
      color: var(--text);
    }
    0% {
      scale: 1;
    }
    50% {
      scale: 0 1;
    }
  }
  @keyframes stamp {
    from {
      opacity: 0;
      scale: 4;
    }
  }
</style>
