<!--
@component A tile for each number, in rows, with one tab stop. It takes the colour of a `data-tone` round it.
`--tile-height` sets the least height of a tile, `--tile-width` the greatest width, and `--mark` the marked one's colour.
-->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import { t } from '../../shared/messages'
  import { formatNumber } from '../../shared/messages/format'
  import { contains, numbersIn } from '../../shared/spans'
  import type { Span } from '../../shared/vocabulary'
  import { arrowKeys } from '../controls/arrow-keys'
  import { takeFocus } from '../focus'
  import Tile, { type TileFace } from './Tile.svelte'

  interface Props {
    /** A hundred numbers at most. */
    range: Span
    faceOf: (number: number) => TileFace
    label?: string
    /** A narrow window has fewer. */
    columns?: number
    /** Takes the height that its column has left. */
    fill?: boolean
    /** A tile to point out, such as a hint. */
    marked?: number | null
    /** A tile that takes the focus. */
    focused?: number | null
    /** Without it, the tiles are only a picture. */
    onguess?: (number: number) => void
    /** Told of the tile that the pointer or the focus is on. */
    onaim?: (number: number | null) => void
    /** These are drawn on, over and under each tile. A screen reader has only the face. */
    children?: Snippet<[number]>
    above?: Snippet<[number]>
    below?: Snippet<[number]>
  }
  const {
    range,
    faceOf,
    label,
    columns,
    fill,
    marked,
    focused,
    onguess,
    onaim,
    children,
    above,
    below,
  }: Props = $props()

  let visited = $state(0)
  const numbers = $derived(numbersIn([range]))
  const tabStop = $derived(contains([range], visited) ? visited : range[0])
</script>

<div
  role="toolbar"
  tabindex="-1"
  aria-label={label ?? t('picture.board')}
  dir="ltr"
  class={{ filling: fill, long: numbers.length > 12 }}
  style:--count={numbers.length}
  style:--columns={columns ?? (numbers.length > 50 ? 20 : Math.min(10, numbers.length))}
  inert={!onguess}
  onpointerleave={() => onaim?.(null)}
  onfocusout={() => onaim?.(null)}
  {@attach arrowKeys()}
>
  {#each numbers as number (number)}
    {const { look, reply, title, value = number, name, disabled } = $derived(faceOf(number))}
    {const state = $derived((look === 'tried' || look === 'found') && title)}
    <span class="place">
      {#if above}<span class="above" aria-hidden="true">{@render above(number)}</span>{/if}
      <!-- Only the tab stop is described: when fifty descriptions change at once, Orca drops the reply too. -->
      <Tile
        {look}
        {reply}
        {value}
        {title}
        marked={number === marked}
        tabindex={number === tabStop ? 0 : -1}
        aria-label={name ?? (state ? t('picture.tile', { number, state }) : formatNumber(number))}
        {...{ 'aria-description': number === tabStop ? title : '' }}
        aria-disabled={disabled}
        onclick={() => disabled || onguess?.(number)}
        onfocus={() => {
          visited = number
          onaim?.(number)
        }}
        onpointerenter={() => onaim?.(number)}
        {@attach takeFocus(number === focused)}
      >
        {@render children?.(number)}
      </Tile>
      {#if below}<span class="below note" aria-hidden="true">{@render below(number)}</span>{/if}
    </span>
  {/each}
</div>

<style>
  div {
    --per-row: min(var(--columns), var(--most-per-row, 100));
    --row-count: round(up, var(--count) / var(--per-row));
    container-type: inline-size;
    display: grid;
    grid-auto-rows: 1fr;
    grid-template-columns: repeat(var(--per-row), minmax(0, 1fr));
    gap: min(var(--space-3), 7cqi / var(--per-row), var(--space-5) / var(--row-count));
    width: min(100%, var(--per-row) * var(--tile-width, 6rem));
    margin-inline: auto;
  }
  .filling {
    flex: 1;
    max-height: calc(var(--row-count) * min(7rem, 150cqi / var(--per-row)));
    margin-block: auto;
  }
  .place {
    --fitting: min(38cqi / var(--per-row), 5rem / var(--row-count), var(--tile-height, 5rem) / 2);
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    font-size: clamp(var(--font-small), var(--fitting), var(--font-display));
  }
  .place:not(:has(.above)) {
    grid-template-rows: 1fr auto;
  }
  .above,
  .below {
    display: flex;
    justify-content: center;
    white-space: nowrap;
  }
  .below {
    min-height: 1lh;
    margin-top: var(--space-1);
    font-weight: 700;
  }

  @container page (width < 38rem) {
    .long {
      --most-per-row: 10;
    }
  }
  @container page (width < 22rem) {
    div,
    .long {
      --most-per-row: 5;
    }
  }
</style>
