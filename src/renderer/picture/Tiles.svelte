<!-- @component The tiles of a game. Past a hundred, they stand under a map that chooses which hundred to show. -->
<script lang="ts">
  import { t } from '../../shared/messages'
  import { formatNumber } from '../../shared/messages/format'
  import { contains, intersect } from '../../shared/spans'
  import type { Turn } from '../../shared/vocabulary'
  import { spanText } from '../words/numbers'
  import { fullReply } from '../words/replies'
  import Bar from './Bar.svelte'
  import { hundredsIn, hundredToShow, MOST_TILES, placeOf } from './scale'
  import type { Shown } from './shown'
  import type { TileFace } from './Tile.svelte'
  import TileBoard from './TileBoard.svelte'

  const { bound, possible, fitAll, turns, mode, marked = null, onguess }: Shown<Turn> = $props()

  /** The player's own choice lasts until the next move. */
  let range = $derived(hundredToShow(bound, possible, marked, turns.at(-1)?.guess))
  const replies = $derived(new Map(turns.map(({ guess, reply }) => [guess, reply])))

  function faceOf(number: number): TileFace {
    const reply = replies.get(number)
    if (reply) return { look: reply === 'correct' ? 'found' : 'tried', title: fullReply(reply, mode), reply }
    if (!possible) return {}
    if (!contains(possible, number)) return { look: 'ruled-out', title: t('picture.ruledOut') }
    return fitAll && !contains(fitAll, number)
      ? { look: 'needs-lie', title: t('picture.needsLie') }
      : { look: 'possible' }
  }
</script>

{#if bound > MOST_TILES}
  <div class="columns tight" role="group" aria-label={t('picture.hundreds')} dir="ltr">
    {#each hundredsIn(bound) as hundred (hundred[0])}
      <button
        class="quiet"
        aria-label={spanText(hundred)}
        aria-pressed={intersect([hundred], [range]).length > 0}
        onclick={() => (range = hundred)}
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
{/if}
<TileBoard {range} {faceOf} {marked} {onguess} fill />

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
    border-radius: 0.45rem;
    line-height: 1.1;
    text-align: start;
  }

  button[aria-pressed='true'] {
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
