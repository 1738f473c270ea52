<!--
@component Spans of numbers along a scale, in the colour of a `data-tone` round it.
`--bar-height`, `--bar-colour`, `--bar-mark`, `--bar-swell` and `--bar-motion` adjust it.
-->
<script lang="ts">
  import { contains, intersect, sizeOf, type Spans } from '../../shared/spans'
  import type { Reply, Span } from '../../shared/vocabulary'
  import { placeOf } from './scale'

  interface Props {
    scale: Span
    spans?: Spans
    /** Where one reply may be false: those that fit every reply. The rest of the spans are striped, or pale in cells. */
    fitAll?: Spans | null
    /** In place of the spans: what each reply would leave, in that reply's colour. */
    layers?: readonly { possible: Spans; fitAll?: Spans | null; reply?: Reply }[]
    mark?: number
    /** Draws each number as a cell, where there is room. */
    cells?: boolean
  }
  const { scale, spans = [], fitAll, layers, mark, cells = false }: Props = $props()

  const MOST_CELLS = 100
  const size = $derived(sizeOf([scale]))
  const percent = (numbers: number): string => `${(100 * numbers) / size}%`
</script>

{#snippet fill(numbers: Spans, shade: string, reply?: Reply)}
  {#each intersect(numbers, [scale]) as [from, to], index (index)}
    <span
      class={['side', shade]}
      data-reply={reply}
      style:left={percent(from - scale[0])}
      style:width={percent(to - from + 1)}
    ></span>
  {/each}
{/snippet}

<div class={{ cells, divided: cells && size <= MOST_CELLS }} style:--cell={percent(1)} aria-hidden="true">
  {#each layers ?? [{ possible: spans, fitAll }] as layer, index (index)}
    {#if layer.fitAll}{@render fill(layer.possible, cells ? 'pale' : 'striped', layer.reply)}{/if}
    {@render fill(layer.fitAll ?? layer.possible, 'solid', layer.reply)}
  {/each}
  {#if mark !== undefined && contains([scale], mark)}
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
  .side {
    inset-block: calc(-1 * var(--bar-swell, 0rem));
    min-width: 0.25rem;
    border-radius: 0.4rem;
    background: var(--heat, var(--bar-colour, var(--solid, var(--accent))));
    transition: var(--bar-motion, 0s) ease-out;
    transition-property: left, width;
  }
  .pale {
    opacity: 0.33;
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
    background: var(--bar-mark, var(--text));
  }
  .cells {
    overflow: hidden;
    border-radius: 0.25rem;
    forced-color-adjust: none;
  }
  .cells span {
    border-radius: 0;
  }
  .cells .mark {
    top: 0;
    width: max(var(--cell), 0.3rem);
    height: 100%;
    margin: 0;
    translate: -50%;
  }
  /* The gaps are painted over the bar, which costs less on each frame of a drag than a mask. */
  .divided::after {
    --slit: min(0.12rem, 14%);
    --gaps: var(--card) var(--slit), transparent 0 calc(100% - var(--slit)), var(--card) 0;
    position: absolute;
    inset: 0;
    background: linear-gradient(90deg, var(--gaps)) 0 / var(--cell);
    content: '';
  }
  @media (forced-colors: active) {
    div {
      outline: 1px solid GrayText;
    }
    .solid:not([data-reply]) {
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
