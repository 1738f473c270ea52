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

<ol class={['plain-list', { reveal }]} aria-label={t('youChoose.replies')}>
  {#each turns as turn, index (index)}
    {const stamp = $derived(stampOf(turn, index))}
    <li class={{ stamped: stamp }} style:--share={index / turns.length}>
      <b>{formatNumber(turn.guess)}</b>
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
    display: flex;
    flex-wrap: wrap;
    gap: 1.3rem 0.4rem;
    justify-content: center;
    padding-block: 0.7rem 1rem;
  }
  li {
    position: relative;
    display: grid;
    min-width: 4.2rem;
    padding: 0.55rem 0.45rem 0.8rem;
    border: 0.12rem solid transparent;
    border-radius: var(--radius);
    background: var(--sunken);
    line-height: 1.15;
    text-align: center;
  }
  b {
    font-size: 1.35rem;
    font-weight: 900;
  }
  .reply {
    font-size: var(--small);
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
    font-size: var(--small);
    font-weight: 900;
  }
  .stamp {
    padding: 0.15rem 0.55rem;
    background: var(--ink);
    white-space: nowrap;
    rotate: -6deg;
  }
  .tick {
    display: grid;
    padding: 0.15rem;
    background: var(--accent);
  }
  .reveal .tick {
    animation: pop var(--brief) calc(var(--share) * var(--checking)) backwards;
  }
  .reveal .stamped {
    margin-inline: 0.4rem;
    scale: 1.15;
    animation: turn-over 400ms var(--checking) backwards;
  }
  .reveal .stamped .reply {
    text-decoration: line-through;
  }
  .reveal .stamp {
    bottom: -1rem;
    font-size: 1.1rem;
    animation: stamp 250ms calc(var(--checking) + 300ms) ease-in backwards;
  }
  @keyframes pop {
    from {
      scale: 0;
    }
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
