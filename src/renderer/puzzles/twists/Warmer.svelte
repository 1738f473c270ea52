<!-- @component The cut, halfway between two guesses. -->
<script lang="ts">
  import Scissors from 'lucide-static/icons/scissors.svg'
  import { t } from '../../../shared/messages'
  import Stage from './Stage.svelte'
  import type { TwistProps } from './twist'

  const props: TwistProps = $props()
  const { level, steps, ending } = $derived(props.view)
  const last = $derived(steps.at(-1)?.guess)
  const isAimed = $derived(!!props.aim && props.aim !== last)
  /** The two guesses that are compared: the last and the aimed one, or else the last two. */
  const [from, to] = $derived(isAimed ? [last, props.aim] : [steps.at(-2)?.guess, last])

  function across(number: number): string {
    return `${((number - 0.5) / level.bound) * 100}%`
  }
</script>

<Stage {...props} legend={last ? t('puzzles.warmer.cut', { guess: last }) : undefined}>
  {#snippet over()}
    {#if from && to && from !== to && !ending}
      <span
        class="span"
        style:left={across(Math.min(from, to))}
        style:width={across(Math.abs(to - from) + 0.5)}
      ></span>
      <span class={['cut', { aimed: isAimed }]} style:left={across((from + to) / 2)}>
        <i><Scissors /></i>
      </span>
    {/if}
  {/snippet}
</Stage>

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
    display: flex;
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
