<!-- @component How a game, a puzzle or a lesson ended, and what to do next. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { HTMLAttributes } from 'svelte/elements'
  import { t } from '../../shared/messages'
  import Confetti from './Confetti.svelte'

  /** Without an `aria-label` it is named by what it says, which a screen reader then says as the focus comes in. */
  interface Props extends HTMLAttributes<HTMLElement> {
    heading?: string
    /** A win is tinted and has confetti. */
    won: boolean
    /** Whether it has only just ended, so that the confetti bursts. */
    celebrate?: boolean
    tone?: string
    /** Stands in a column and fills the page. */
    large?: boolean
    /** An icon, stars or a figure. */
    emblem: Snippet
    actions?: Snippet
    /** Runs across the foot of the panel. */
    footer?: Snippet
  }
  const {
    heading,
    won,
    celebrate = true,
    tone = 'gold',
    large,
    emblem,
    children,
    actions,
    footer,
    ...rest
  }: Props = $props()
  const id = $props.id()
</script>

<section
  class={['card row', { won, large }]}
  data-tone={won ? tone : 'plain'}
  aria-labelledby={rest['aria-label'] ? undefined : `${id}-emblem ${id}-words ${id}-footer`}
  {...rest}
>
  <div class="emblem" id="{id}-emblem">
    {#if won}<Confetti {celebrate} />{/if}
    {@render emblem()}
  </div>
  <div class="words" id="{id}-words" aria-live="polite">
    <!-- Drawn anew, so that a screen reader says a result that comes late as one piece. -->
    {#key heading}
      <section class="stack tight">
        {#if heading}<h2 class="headline">{heading}</h2>{/if}
        {@render children?.()}
      </section>
    {/key}
  </div>
  {#if actions}<div class="actions stack snug" role="toolbar" aria-label={t('game.next')}>
      {@render actions()}
    </div>{/if}
  <div class="footer stack" id="{id}-footer">{@render footer?.()}</div>
</section>

<style>
  .card {
    justify-content: center;
    gap: var(--space-3) var(--space-4);
    padding-block: var(--space-3);
  }
  .won {
    background: linear-gradient(var(--towards, 100deg), var(--tint), transparent 55%) border-box var(--card);
  }
  .emblem {
    position: relative;
    display: grid;
    gap: var(--space-1);
    place-content: center;
    justify-items: center;
    min-width: 8.5rem;
    color: var(--ink);
    font-size: var(--font-display);
    line-height: 1.2;
  }
  .won .emblem {
    min-height: 3.1em;
  }
  .words {
    flex: 1 1 15rem;
    min-width: 0;
  }
  .words section {
    justify-items: start;
    text-wrap: pretty;
  }
  .actions {
    max-width: min(100%, 17rem);
    text-align: center;
  }
  .footer {
    width: 100%;
  }
  .footer:empty {
    display: none;
  }

  .large {
    --towards: 180deg;
    flex: 1;
    flex-flow: column;
    gap: min(var(--space-5), 2vh);
    text-align: center;
  }
  .large .emblem {
    min-width: min(100%, 4.5em);
    min-height: min(2.6em, 18vh);
    font-size: var(--font-huge);
  }
  .large .words {
    flex: none;
    max-width: min(100%, 44rem);
  }
  .large .words section {
    gap: var(--space-3);
    justify-items: center;
  }
  .large h2 {
    font-size: var(--font-heading);
  }
  .large .actions {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3);
    justify-content: center;
    max-width: none;
  }
</style>
