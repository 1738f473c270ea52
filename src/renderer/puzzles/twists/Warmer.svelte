<!-- @component The cut, halfway between two guesses. -->
<script module lang="ts">
  import Scissors from 'lucide-static/icons/scissors.svg'
  import { t } from '../../../shared/messages'
  import type { PuzzleView } from '../../../shared/views/puzzles'
  import type { StageState } from './twist'

  export { over }

  export function legend({ steps }: PuzzleView): string {
    const guess = steps.at(-1)?.guess
    return guess ? t('puzzles.warmer.cut', { guess }) : t('puzzles.warmer.legend')
  }
</script>

<!-- It compares the last guess with the aimed one, or else with the one before. -->
{#snippet over({ view: { puzzle, steps, ending }, aim }: StageState)}
  {const last = $derived(steps.at(-1)?.guess)}
  {const isAimed = $derived(!!aim && aim !== last)}
  {const other = $derived(isAimed ? aim : steps.at(-2)?.guess)}
  {const across = (number: number): string => `${((number - 0.5) / puzzle.bound) * 100}%`}
  {#if last && other && last !== other && !ending}
    <span
      class="span"
      style:left={across(Math.min(last, other))}
      style:width={across(Math.abs(other - last) + 0.5)}
    ></span>
    <span class={['cut', { aimed: isAimed }]} style:left={across((last + other) / 2)}>
      <i class="inline"><Scissors /></i>
    </span>
  {/if}
{/snippet}

<style>
  span {
    position: absolute;
    transition:
      left 150ms,
      width 150ms;
  }
  .span {
    bottom: 0.2rem;
    height: 0.6rem;
    border: 0.12rem solid var(--edge);
    border-bottom: 0;
    border-radius: 0.5rem 0.5rem 0 0;
  }
  .cut {
    z-index: 1;
    display: grid;
    grid-template-rows: auto 1fr;
    justify-items: center;
    height: calc(100% + var(--tile-height) + 0.4rem);
    color: var(--violet);
    font-size: var(--font-title);
    translate: -50%;
  }
  i {
    rotate: 90deg;
  }
  .cut::after {
    border-left: 0.18rem solid;
    /* Clear of the figure, where the cut falls on a tile. */
    mask: linear-gradient(#000 34%, #0003 34% 82%, #000 82%);
    content: '';
  }
  .aimed::after {
    border-left-style: dashed;
  }
</style>
