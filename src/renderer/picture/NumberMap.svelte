<script lang="ts">
  import { formatNumber } from '../../shared/messages/format'
  import { contains, type Spans } from '../../shared/spans'
  import type { Span, Turn } from '../../shared/vocabulary'
  import Bar from './Bar.svelte'
  import { placeOf } from './scale'

  /** A number line cut into rows of a hundred, so that one number in a thousand can still be seen. */
  interface Props {
    bound: number
    /** Null shows only the guesses. */
    possible: Spans | null
    turns: readonly Turn[]
    marked: number | null
  }
  const { bound, possible, turns, marked }: Props = $props()

  const ROW = 100
  const rows = $derived(
    Array.from({ length: Math.ceil(bound / ROW) }, (_, row): Span => [
      row * ROW + 1,
      Math.min(bound, (row + 1) * ROW),
    ]),
  )
</script>

<div class="map" dir="ltr" aria-hidden="true">
  {#each rows as row (row[0])}
    <span class="from">{formatNumber(row[0])}</span>
    <div class="track" style:width="{(100 * (row[1] - row[0] + 1)) / ROW}%">
      <Bar scale={row} spans={possible ?? []} mark={marked ?? undefined} />
      {#each turns as { guess, reply }, index (index)}
        {#if contains([row], guess)}
          <b data-reply={reply} style:--place="{100 * placeOf(guess, row)}%">{formatNumber(guess)}</b>
        {/if}
      {/each}
    </div>
    <span>{formatNumber(row[1])}</span>
  {/each}
</div>

<style>
  .map {
    --bar-height: 0.7rem;
    display: grid;
    flex: 1;
    grid-template-columns: auto minmax(0, 1fr) auto;
    column-gap: 1.3rem;
    align-items: center;
    color: var(--muted);
    font-size: var(--small);
    font-weight: 700;
    line-height: 1.2;
  }
  .from {
    text-align: end;
  }
  .track {
    position: relative;
  }
  b {
    position: absolute;
    top: 50%;
    left: clamp(1.2em, var(--place), 100% - 1.5em);
    padding-inline: 0.3em;
    border: 1px solid var(--card);
    border-radius: 0.5rem;
    line-height: 1.1;
    white-space: nowrap;
    translate: -50% -50%;
  }
</style>
