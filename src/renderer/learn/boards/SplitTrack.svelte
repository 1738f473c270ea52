<script lang="ts">
  import ChevronLeft from 'lucide-static/icons/chevron-left.svg'
  import ChevronRight from 'lucide-static/icons/chevron-right.svg'
  import type { PossibleNumbers, Split } from '../../../shared/views/learn-boards'
  import { formatNumber } from '../../../shared/messages/format'
  import { numbersIn, sizeOf } from '../../../shared/spans'
  import type { Span } from '../../../shared/vocabulary'
  import Bar from '../../picture/Bar.svelte'
  import { placeOf } from '../../picture/scale'

  interface Props {
    range: Span
    guess: number | undefined
    /** What is drawn where no split is given. */
    numbers?: PossibleNumbers
    split: Split | undefined
    /** Gives the pin its arrows. */
    onstep?: ((step: -1 | 1) => void) | undefined
    /** The pin stands at `guess`, but no guess has been aimed. */
    isUnknown?: boolean
  }
  const { range, guess, numbers, split, onstep, isUnknown = false }: Props = $props()
  /** Whether there is room to write every number under its cell. */
  const isShort = $derived(sizeOf([range]) * (String(range[1]).length + 1) <= 54)
  // Where a reply may be false the leftovers overlap, so each has a track of its own.
  const rows = $derived.by(() => {
    if (!split) return [numbers ? [numbers] : []]
    const { leftovers } = split
    return leftovers.some(({ fitAll }) => fitAll) ? leftovers.map((leftover) => [leftover]) : [leftovers]
  })
</script>

<!-- For a pointer only: the keyboard has the slider. As buttons, quick presses would count as one doubled click. -->
{#snippet arrow(step: -1 | 1)}
  {#if onstep}
    <span
      class="arrow"
      role="presentation"
      onpointerdown={(event) => {
        event.preventDefault()
        onstep(step)
      }}
    >
      {#if step < 0}<ChevronLeft />{:else}<ChevronRight />{/if}
    </span>
  {/if}
{/snippet}

<div class="line" dir="ltr" aria-hidden="true">
  {#if guess !== undefined}
    <b class="golden" style:left="{100 * placeOf(guess, range)}%" style:--along={placeOf(guess, range)}>
      {@render arrow(-1)}{isUnknown ? '?' : formatNumber(guess)}{@render arrow(1)}
    </b>
  {/if}
  <div class="stack tight" style:--bar-height="calc(var(--track-height, 3.6rem) / {rows.length})">
    {#each rows as layers, row (row)}
      <Bar scale={range} {layers} mark={isUnknown ? undefined : guess} cells />
    {/each}
  </div>
  <div class={['note', { every: isShort }]}>
    {#each isShort ? numbersIn([range]) : range as number (number)}<span>{formatNumber(number)}</span>{/each}
  </div>
</div>

<style>
  .line {
    position: relative;
    padding-top: 2.6rem;
  }
  b {
    position: absolute;
    top: 0;
    display: flex;
    align-items: center;
    justify-content: center;
    min-width: 2.8rem;
    padding: var(--space-1) var(--space-3);
    outline: var(--pin-outline, none);
    outline-offset: 0.12rem;
    font-size: var(--font-title);
    /* A long number leans inwards, to stay on the board. */
    translate: calc(-1.2rem - (100% - 2.4rem) * var(--along));
  }
  /* The pin lies over the slider, and lets a drag through everywhere but on its arrows. */
  b:has(.arrow) {
    z-index: 1;
    padding-inline: 0;
    pointer-events: none;
  }
  .arrow {
    display: flex;
    margin-block: -0.3rem;
    padding: var(--space-3) var(--space-2);
    cursor: pointer;
    pointer-events: auto;
  }
  b::after {
    position: absolute;
    top: calc(100% - 1px);
    left: calc(1.2rem + (100% - 2.4rem) * var(--along));
    border: 0.5rem solid transparent;
    border-top-color: var(--gold);
    translate: -50%;
    content: '';
  }
  .every span {
    flex: 1;
    text-align: center;
  }
  .note {
    display: flex;
    justify-content: space-between;
    font-weight: 700;
  }
</style>
