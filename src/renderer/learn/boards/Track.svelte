<script module lang="ts">
  import type { Shades } from '../../../shared/views/learn-boards'
  import type { Reply, Span } from '../../../shared/vocabulary'

  /** Without a reply, a layer takes the colour of the text round the track. */
  export type Layer = Shades & { reply?: Reply }
</script>

<script lang="ts">
  import { sizeOf } from '../../../shared/spans'
  import { centreOf } from './scale'

  interface Props {
    range: Span
    layers: Layer[]
    /** A number to pick out. */
    marked?: number | undefined
    /** Draws no gaps between the numbers. */
    smooth?: boolean
  }
  const { range, layers, marked, smooth = false }: Props = $props()
  const count = $derived(sizeOf([range]))
  const MOST_CELLS = 100
</script>

{#snippet stretch(span: Span, reply: Reply | undefined, pale: boolean)}
  <i
    class={['side', { pale }]}
    data-reply={reply}
    style:left="{(100 * (span[0] - range[0])) / count}%"
    style:width="{(100 * sizeOf([span])) / count}%"
  ></i>
{/snippet}

<div class={['track', { cells: !smooth && count <= MOST_CELLS }]} style:--cell="{100 / count}%" dir="ltr">
  {#each layers as { possible, fitAll, reply }, layer (layer)}
    {#each possible as span, index (index)}{@render stretch(span, reply, fitAll !== undefined)}{/each}
    {#each fitAll ?? [] as span, index (index)}{@render stretch(span, reply, false)}{/each}
  {/each}
  {#if marked !== undefined}<i class="marked" style:left="{centreOf(marked, range)}%"></i>{/if}
</div>

<style>
  .track {
    position: relative;
    height: var(--track-height, 2.6rem);
    overflow: hidden;
    border-radius: 0.25rem;
    background: var(--sunken);
  }
  /* The gaps are painted over the track, which costs less on each frame of a drag than a mask. */
  .cells::after {
    --slit: min(0.12rem, 14%);
    position: absolute;
    inset: 0;
    background: linear-gradient(
        90deg,
        var(--card) var(--slit),
        transparent 0 calc(100% - var(--slit)),
        var(--card) 0
      )
      0 / var(--cell);
    content: '';
  }
  i {
    position: absolute;
    inset-block: 0;
    min-width: 0.15rem;
  }
  .side:not([data-reply]) {
    background: currentColor;
  }
  .pale {
    opacity: 0.33;
  }
  .marked {
    width: max(var(--cell), 0.3rem);
    background: var(--marked, var(--gold));
    translate: -50%;
  }
</style>
