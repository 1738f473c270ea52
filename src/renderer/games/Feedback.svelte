<script lang="ts">
  import type { Line } from '../words/announcements'

  interface Props {
    lines: Line[]
    /** A new value redraws the lines, so that a screen reader repeats a reply equal to the last. */
    answer: number | string
    /** The blue label, in games that have one. */
    count?: string
    /** Room in pixels for the longest usual answer, so that the controls below stay put. */
    height?: number
  }
  const { lines, answer, count, height = 96 }: Props = $props()

  const LONG_TEXT = 46
  const isLong = $derived(
    lines.reduce((sum, { text, tone }) => sum + (tone === 'main' ? text.length : 0), 0) > LONG_TEXT,
  )

  // In a small window, the board or the coach can have scrolled the labels out of sight.
  let shownAnswer: Props['answer'] | undefined
  function revealNewAnswer(labels: HTMLElement): void {
    if (shownAnswer !== undefined && shownAnswer !== answer) labels.scrollIntoView({ block: 'nearest' })
    shownAnswer = answer
  }
</script>

<div class="labels" style:min-height="{height}px" {@attach revealNewAnswer}>
  <p id="feedback" role="status" class={{ long: isLong }}>
    {#key answer}
      {#each lines as { text, tone }, index (index)}
        <span class={tone}>{index > 0 ? ` ${text}` : text}</span>
      {/each}
    {/key}
  </p>
  {#if count !== undefined}<p id="guess-count">{count}</p>{/if}
</div>

<style>
  .labels {
    display: grid;
    align-content: center;

    text-align: center;
    overflow-wrap: anywhere;
  }
  #feedback {
    color: var(--red);
    text-wrap: balance;
  }
  .long .main {
    font-size: clamp(1.1rem, 2.2vw, 1.4rem);
  }
  .main,
  .note {
    display: block;
  }
  .main {
    position: relative;
    top: 0;
    font-size: clamp(1.3rem, 3vw, 2rem);
    font-weight: 700;
    line-height: 1.2;
    animation: arrive 120ms ease-out;
  }

  .detail,
  #guess-count {
    color: var(--blue);
    font-size: 1.1rem;
    font-weight: 600;
  }
  #guess-count {
    min-height: 1lh;
    margin-top: 2px;
  }
  /* A transform would cost a compositor layer, and 4 MB with it. */
  @keyframes arrive {
    from {
      top: 3px;
    }
  }
</style>
