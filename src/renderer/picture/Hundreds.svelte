<!-- @component Tiles for more than a hundred numbers: a map of all of them, which chooses the hundred to show. -->
<script lang="ts">
  import { t } from '../../shared/messages'
  import { formatNumber } from '../../shared/messages/format'
  import { contains, intersect, type Spans } from '../../shared/spans'
  import type { Span, Turn } from '../../shared/vocabulary'
  import { spanText } from '../words/numbers'
  import Bar from './Bar.svelte'
  import { hundredsIn, hundredToShow, placeOf } from './scale'
  import Tiles from './Tiles.svelte'

  interface Props {
    bound: number
    /** Null shows only the guesses. */
    possible: Spans | null
    turns: readonly Turn[]
    marked: number | null
    onguess?: (number: number) => void
  }
  const { bound, possible, turns, marked, onguess }: Props = $props()

  /** The player's own choice lasts until the next guess or hint. */
  let chosen = $state.raw<{ hundred: Span; moment: string }>()
  const moment = $derived(`${turns.length} ${marked}`)
  const range = $derived(
    chosen?.moment === moment ? chosen.hundred : hundredToShow(bound, possible, marked, turns.at(-1)?.guess),
  )
</script>

<div class="columns tight" role="group" aria-label={t('picture.hundreds')} dir="ltr">
  {#each hundredsIn(bound) as hundred (hundred[0])}
    <button
      aria-label={spanText(hundred)}
      aria-pressed={intersect([hundred], [range]).length > 0}
      onclick={() => (chosen = { hundred, moment })}
    >
      {formatNumber(hundred[0])}
      <span class="track">
        <Bar scale={hundred} spans={possible ?? []} />
        {#each turns.filter(({ guess }) => contains([hundred], guess)) as { guess, reply }, index (index)}
          <i data-reply={reply} style:left="{100 * placeOf(guess, hundred)}%"></i>
        {/each}
      </span>
    </button>
  {/each}
</div>
<Tiles {range} {possible} {turns} {marked} {onguess} />

<style>
  div {
    --column-width: 2.6rem;
  }

  button {
    --bar-height: 0.45rem;
    display: grid;
    gap: var(--space-1);
    justify-content: stretch;
    min-height: 0;
    padding: var(--space-1) var(--space-2) var(--space-2);
    border-color: transparent;
    border-radius: 0.45rem;
    color: var(--muted);
    font-size: var(--font-small);
    line-height: 1.1;
    text-align: start;
  }

  button:is(:hover, [aria-pressed='true']) {
    border-color: var(--text);
    color: var(--text);
  }

  .track {
    position: relative;
  }

  i {
    position: absolute;
    inset-block: -0.1rem;
    width: 0.3rem;
    margin-left: -0.15rem;
    border: 1px solid var(--card);
    border-radius: 0.2rem;
  }

  @media (forced-colors: active) {
    button[aria-pressed='false'] {
      border-color: Canvas;
    }
  }
</style>
