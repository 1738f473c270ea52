<script lang="ts">
  import SpokenSpace from '../controls/SpokenSpace.svelte'
  import Heat from '../picture/Heat.svelte'
  import type { Line } from '../words/announcements'

  interface Props {
    lines: Line[]
    /** A new value redraws the lines, so that a screen reader repeats a reply equal to the last. */
    answer: number | string
    /** The blue label, in games that have one. */
    count?: string
  }
  const { lines, answer, count }: Props = $props()

  const SHORT_TEXT = 26
  const mainLines = $derived(lines.filter(({ tone }) => tone === 'main'))
  const isShort = $derived(mainLines.length === 1 && mainLines.every(({ text }) => text.length <= SHORT_TEXT))

  // In a small window, the board or the coach can have scrolled the labels out of sight.
  let shownAnswer: Props['answer'] | undefined
  function revealNewAnswer(labels: HTMLElement): void {
    if (shownAnswer !== undefined && shownAnswer !== answer) labels.scrollIntoView({ block: 'nearest' })
    shownAnswer = answer
  }
</script>

<div class="labels breakable" {@attach revealNewAnswer}>
  <p id="feedback" role="status" class={{ short: isShort }}>
    {#key answer}
      {#each lines as { text, tone, heat }, index (index)}
        <span class={tone}>
          {#if index > 0}<SpokenSpace />{/if}{text}{#if heat}<Heat reply={heat} inText />{/if}
        </span>
      {/each}
    {/key}
  </p>
  {#if count !== undefined}<p id="guess-count" aria-live="polite" aria-atomic="true">{count}</p>{/if}
</div>

<style>
  /* There is room for the longest usual answer, so that the form below stays put. */
  .labels {
    --size: clamp(var(--font-title), 3.8cqi, var(--font-display));
    display: grid;
    grid-template-rows: 1fr;
    align-items: center;
    min-height: calc(2.2 * var(--size) + 2.65rem);
    text-align: center;
  }
  .labels:not(:has(#guess-count)) {
    min-height: var(--feedback-height, calc(2.2 * var(--size) + 1.4rem));
  }
  #feedback {
    color: var(--red);
    font-size: var(--size);
    line-height: 0;
    text-wrap: balance;
  }
  #feedback.short {
    font-size: clamp(var(--font-title), 6.4cqi, var(--reply-size, var(--font-huge)));
  }
  .main,
  .note {
    display: block;
    line-height: 1.08;
  }
  .main {
    --heat-size: 0.72em;
    position: relative;
    top: 0;
    font-weight: 900;
    animation: arrive 120ms ease-out;
  }
  .note {
    font-weight: 700;
  }
  .aside {
    display: block;
    width: fit-content;
    margin: var(--space-1) auto 0;
    padding-inline: var(--space-4);
    border-radius: 0.8rem;
    background: var(--gold-tint);
    color: var(--gold-ink);
    font-size: var(--font-body);
    font-weight: 800;
    line-height: 1.4;
  }
  .detail,
  #guess-count {
    color: var(--blue);
    font-size: var(--font-large);
    font-weight: 800;
    line-height: 1.25;
  }
  .detail + .detail::before {
    content: ' ';
  }
  #guess-count {
    min-height: 1lh;
    font-size: var(--font-title);
  }
  #feedback:has(.detail) + #guess-count:empty {
    min-height: 0;
  }
  /* A transform would cost a compositor layer, and 4 MB with it. */
  @keyframes arrive {
    from {
      top: 0.2rem;
    }
  }
</style>
