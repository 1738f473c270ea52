<!-- @component One number of a board. What is still possible is solid, and all else shrinks back. -->
<script module lang="ts">
  import type { Reply } from '../../shared/vocabulary'

  export interface TileFace {
    look?: 'possible' | 'needs-lie' | 'tried' | 'found' | 'ruled-out' | 'absent' | 'flawed'
    /** Too low and too high point the way. A temperature colours the tile, or previews one on a possible tile. */
    reply?: Reply
    /** What the look says, in words. */
    title?: string
    /** Stands in for the tile's own number. Null turns it face down. */
    value?: number | null
    /** Its accessible name, where that is more than the number and its reply. */
    name?: string
    disabled?: boolean
  }
</script>

<script lang="ts">
  import MoveLeft from 'lucide-static/icons/move-left.svg'
  import MoveRight from 'lucide-static/icons/move-right.svg'
  import type { HTMLButtonAttributes } from 'svelte/elements'
  import { formatNumber } from '../../shared/messages/format'
  import { isBand } from '../words/replies'
  import Heat from './Heat.svelte'

  interface Props extends Omit<HTMLButtonAttributes, 'value'>, Pick<TileFace, 'look' | 'reply'> {
    value: number | null
    marked: boolean
  }
  const { look, reply, value, marked, children, ...rest }: Props = $props()
  const band = $derived(isBand(reply) ? reply : undefined)
</script>

<button class={[look, { marked, down: value === null }]} data-reply={band} {...rest}>
  {@render children?.()}
  <span class="figure" aria-hidden="true">{value === null ? '' : formatNumber(value)}</span>
  {#if reply === 'low'}<MoveRight />
  {:else if reply === 'high'}<MoveLeft />
  {:else if band}<Heat reply={band} />{/if}
</button>

<style>
  button {
    --face: var(--sunken);
    --icon-size: 0.75em;
    --heat-size: max(0.5rem, 0.55em);
    /* A tile shrinks inside a clear border, so that it is as easy to press as before. */
    --inset: 0rem;
    --block-inset: 0rem;
    position: relative;
    flex-direction: column;
    gap: 0;
    min-height: var(--tile-height, 1.65em);
    padding: 0;
    border: solid transparent;
    border-width: var(--block-inset) var(--inset);
    border-radius: calc(0.42em + var(--inset)) / calc(0.42em + var(--block-inset));
    background: var(--face) padding-box;
    box-shadow: inset 0 -0.1em #0002;
    line-height: 1;
    white-space: nowrap;
    transition-duration: var(--brief);
    transition-property: border-width, border-radius, background-color;
  }
  button[aria-disabled='true'] {
    opacity: 1;
  }
  button:hover:not([aria-disabled='true'], :focus-visible) {
    outline: 0.12rem solid var(--hover-ring, var(--text));
  }
  button:focus-visible {
    z-index: 1;
    outline-offset: 1px;
  }
  .possible {
    --face: var(--solid, var(--accent));
    color: var(--on-solid, var(--on-accent));
  }
  .possible.down {
    background-image: repeating-linear-gradient(45deg, #fff3 0 0.25rem, transparent 0 0.6rem);
  }
  .tried,
  .ruled-out,
  .absent {
    --inset: calc((1em - 0.6rem) * 0.35);
    --block-inset: max(var(--inset), var(--tile-height, 0rem) / 10);
    box-shadow: none;
  }
  .ruled-out,
  .absent {
    --face: color-mix(in srgb, var(--sunken) 55%, var(--card));
    color: var(--muted);
    font-weight: 500;
  }
  .absent {
    --face: transparent;
  }
  :is(.tried, .ruled-out, .absent) .figure {
    font-size: max(var(--font-small), 0.75em);
  }
  button[data-reply] {
    --face: var(--heat);
    color: var(--on-heat, #15161a);
  }
  .needs-lie {
    --face: var(--gold);
    color: var(--on-gold);
  }
  .needs-lie,
  .flawed,
  .possible[data-reply] {
    border: 0.1em dashed;
  }
  .flawed {
    --face: var(--gold-tint);
    color: var(--red);
  }
  .found {
    --face: var(--gold);
    outline: 0.1em solid var(--gold-ink);
    color: var(--on-gold);
    animation: pop 360ms ease-out;
  }
  button.marked {
    --face: var(--mark, var(--violet));
    box-shadow:
      0 0 0 0.1rem var(--card),
      0 0 0 0.25rem var(--face);
    color: var(--card);
  }

  @media (forced-colors: active) {
    button {
      border-color: Canvas;
      outline: 1px solid;
      outline-offset: -1px;
    }
    button:focus-visible {
      outline: 3px solid CanvasText;
    }
    button:is(.ruled-out, .absent):not(:focus-visible) {
      outline: none;
      color: GrayText;
    }
    button:is(.possible, .found) {
      forced-color-adjust: none;
      background: Highlight;
      color: HighlightText;
    }
    button:is(.needs-lie, .flawed) {
      border: 3px dashed Highlight;
    }
    button:is(.marked, .found) {
      border: 0.3rem double;
    }
  }
</style>
