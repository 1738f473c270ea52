<script lang="ts">
  import { intersect, sizeOf, type Spans } from '../../shared/spans'
  import type { Span } from '../../shared/vocabulary'
  import { placeOf } from './scale'

  interface Props {
    scale: Span
    spans: Spans
    /** Where one reply may be false: those that fit every reply. The rest of the spans are striped. */
    fitAll?: Spans | null
    mark?: number
  }
  const { scale, spans, fitAll = null, mark }: Props = $props()

  const percent = (numbers: number): string => `${(100 * numbers) / sizeOf([scale])}%`
</script>

{#snippet fill(numbers: Spans, shade: string)}
  {#each intersect(numbers, [scale]) as [from, to], index (index)}
    <span class={shade} style:left={percent(from - scale[0])} style:width={percent(to - from + 1)}></span>
  {/each}
{/snippet}

<div aria-hidden="true">
  {#if fitAll}{@render fill(spans, 'striped')}{/if}
  {@render fill(fitAll ?? spans, 'solid')}
  {#if mark !== undefined && mark >= scale[0] && mark <= scale[1]}
    <span class="mark" style:left="{100 * placeOf(mark, scale)}%"></span>
  {/if}
</div>

<style>
  div {
    position: relative;
    height: var(--bar-height, 0.6rem);
    border-radius: 0.5rem;
    background: var(--sunken);
  }
  span {
    position: absolute;
  }
  .solid,
  .striped {
    inset-block: calc(-1 * var(--bar-swell, 0rem));
    min-width: 0.25rem;
    border-radius: 0.4rem;
    background: var(--bar-colour, var(--accent));
    transition:
      left var(--bar-motion, 0s) ease-out,
      width var(--bar-motion, 0s) ease-out;
  }
  .striped {
    background: var(--stripes);
  }
  .mark {
    top: 50%;
    width: 0.75rem;
    height: 0.75rem;
    margin: -0.375rem;
    border-radius: 50%;
    background: var(--text);
  }
  @media (forced-colors: active) {
    div {
      outline: 1px solid GrayText;
    }
    .solid {
      background: Highlight;
    }
    .striped {
      border: 2px dotted Highlight;
    }
    .mark {
      background: CanvasText;
    }
  }
</style>
