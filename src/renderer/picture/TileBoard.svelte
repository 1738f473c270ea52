<!-- @component A tile for each number, in rows, which the arrow keys move among. -->
<script module lang="ts">
  import type { Reply } from '../../shared/vocabulary'

  export interface TileFace {
    look?: 'possible' | 'tried' | 'ruled-out' | 'needs-lie' | 'absent'
    /** What the look says, in words. */
    title?: string
    /** Colours the tile. */
    reply?: Reply
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte'
  import { t } from '../../shared/messages'
  import { formatNumber } from '../../shared/messages/format'
  import { contains, numbersIn } from '../../shared/spans'
  import type { Span } from '../../shared/vocabulary'
  import Heat from './Heat.svelte'

  interface Props {
    /** A hundred numbers at most. */
    range: Span
    faceOf: (number: number) => TileFace
    marked?: number | null
    /** Without it, the tiles are only a picture. */
    onguess?: (number: number) => void
    /** Told of the tile that the pointer or the focus is on. */
    onaim?: (number: number | null) => void
    /** Drawn on each tile. */
    children?: Snippet<[number]>
  }
  const { range, faceOf, marked = null, onguess, onaim, children }: Props = $props()

  let visited = $state(0)
  const numbers = $derived(numbersIn([range]))
  const tabStop = $derived(contains([range], visited) ? visited : range[0])

  function move(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const board = event.currentTarget.parentElement
    if (!board) return
    const columns = getComputedStyle(board).gridTemplateColumns.split(' ').length
    const targets: Record<string, number> = {
      ArrowLeft: tabStop - 1,
      ArrowRight: tabStop + 1,
      ArrowUp: tabStop - columns,
      ArrowDown: tabStop + columns,
      Home: range[0],
      End: range[1],
    }
    const target = targets[event.key]
    if (target === undefined) return
    event.preventDefault()
    board.querySelectorAll('button')[target - range[0]]?.focus()
  }
</script>

<div
  role="toolbar"
  tabindex="-1"
  aria-label={t('picture.board')}
  dir="ltr"
  class={{ many: numbers.length > 50, few: numbers.length <= 20 }}
  inert={!onguess}
  onpointerleave={() => onaim?.(null)}
  onfocusout={() => onaim?.(null)}
>
  {#each numbers as number (number)}
    {const { look, title, reply } = $derived(faceOf(number))}
    <!-- Only the tab stop is described: when fifty descriptions change at once, Orca drops the reply too. -->
    {const description = $derived({ 'aria-description': number === tabStop ? title : '' })}
    <button
      tabindex={number === tabStop ? 0 : -1}
      data-reply={reply}
      class={[look, { marked: number === marked }]}
      aria-label={look === 'tried' && title
        ? t('picture.tile', { number, state: title })
        : formatNumber(number)}
      {title}
      {...description}
      onclick={() => onguess?.(number)}
      onfocus={() => {
        visited = number
        onaim?.(number)
      }}
      onpointerenter={() => onaim?.(number)}
      onkeydown={move}
    >
      <span class="figure" aria-hidden="true">{formatNumber(number)}</span>{#if reply}<Heat
          {reply}
        />{/if}{@render children?.(number)}
    </button>
  {/each}
</div>

<style>
  div {
    --columns: 10;
    --heat-size: 0.72rem;
    display: grid;
    flex: 1;
    grid-auto-rows: minmax(1.65rem, 1fr);
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: var(--space-1);
  }
  .many {
    --columns: 20;
    --heat-size: max(0.5rem, 1cqi);
    font-size: clamp(var(--font-small), 1.75cqi, var(--font-large));
  }
  .few {
    align-items: center;
    font-size: min(var(--font-heading), 3.6cqi);
  }
  .few button {
    --heat-size: 0.55em;
    height: min(100%, 5rem);
    border-radius: var(--radius);
  }
  button {
    flex-direction: column;
    gap: 0;
    min-height: 0;
    padding: 0;
    border-color: transparent;
    border-radius: 0.45rem;
    box-shadow: inset 0 -0.12rem #0002;
    line-height: 1;
    white-space: nowrap;
  }
  button:not(.tried) {
    background: var(--sunken);
  }
  button:hover {
    border-color: var(--text);
  }
  button:focus-visible {
    position: relative;
    outline-offset: 1px;
  }
  button:is([data-reply='low'], [data-reply='high']) {
    --heat: var(--text);
    --on-heat: var(--card);
  }
  button.possible {
    background: var(--accent-tint);
    color: var(--accent);
  }
  button.needs-lie {
    border: 1px dashed var(--gold-ink);
    background: var(--gold-tint);
    color: var(--gold-ink);
  }
  button.ruled-out {
    border-width: 0.15rem;
    box-shadow: none;
    background: color-mix(in srgb, var(--sunken) 75%, var(--card)) padding-box;
    color: var(--muted);
    animation: turn-over 320ms ease-out;
  }
  /* A number that is ruled out can still be guessed, so pointing at it shows it. */
  .ruled-out:not(:hover, :focus-visible, .marked) .figure {
    visibility: hidden;
  }
  button.marked {
    box-shadow: 0 0 0 0.18rem var(--violet);
    background: var(--violet-tint);
    color: var(--violet);
  }
  /* A transform would cost a compositor layer for each tile. */
  @keyframes turn-over {
    0% {
      margin-inline: 0;
      background: var(--accent-tint);
    }
    50% {
      margin-inline: 46%;
      background: var(--accent-tint);
    }
  }
  @container page (width < 38rem) {
    div {
      --heat-size: 0.5rem;
    }
    .many {
      --columns: 10;
    }
    .few {
      font-size: var(--font-body);
    }
  }
  @container page (width < 22rem) {
    div,
    .many {
      --columns: 5;
    }
  }
  @media (forced-colors: active) {
    button.ruled-out {
      border-color: Canvas;
    }
    button.marked {
      border: 3px double Highlight;
    }
  }
</style>
