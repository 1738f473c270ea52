<script lang="ts">
  import Lightbulb from 'lucide-static/icons/lightbulb.svg'
  import { t } from '../../../shared/messages'
  import { formatNumber, formatSeries } from '../../../shared/messages/format'
  import type { GameCell } from '../../../shared/views/class'

  interface Props {
    game: GameCell
    /** Puts the stars under the number. */
    narrow?: boolean
    onclick: () => void
  }
  const { game, narrow = false, onclick }: Props = $props()

  const ending = $derived(game.outcome === 'won' ? game.lucky && 'lucky' : game.outcome)
  const word = $derived(ending && t(`class.cell.${ending}`))
  const label = $derived(
    formatSeries([
      t('app.guesses', { count: game.guesses }),
      word || t('app.stars', { count: game.stars }),
      ...(game.hinted ? [t('class.cell.hinted')] : []),
    ]),
  )
</script>

<button class={['quiet', { narrow }]} aria-label={label} title={label} {onclick}>
  {#if game.outcome === 'won'}<b>{formatNumber(game.guesses)}</b>{/if}
  {#if word}
    {word}
  {:else}
    <!-- Plain shapes, since a table can have thousands and icons would take seconds to draw. -->
    <span class="stars" data-stars={game.stars}><i></i><i></i><i></i></span>
  {/if}
  {#if game.hinted}<Lightbulb />{/if}
</button>

<style>
  button.quiet {
    gap: 0 var(--space-2);
    padding: 0 var(--space-2);
    font-weight: 600;
  }
  .narrow {
    --star: 0.65rem;
    flex-direction: column;
    width: 100%;
  }
  .narrow b {
    text-align: center;
  }
  b {
    min-width: 2ch;
    color: var(--text);
    font-size: var(--font-body);
    text-align: end;
  }
  .stars {
    display: flex;
  }
  i {
    width: var(--star, 0.8rem);
    aspect-ratio: 1;
    background: var(--gold);
    clip-path: polygon(50% 0, 66% 31%, 100% 37%, 76% 62%, 81% 96%, 50% 81%, 19% 96%, 24% 62%, 0 37%, 34% 31%);
    forced-color-adjust: none;
  }
  [data-stars='1'] i + i,
  [data-stars='2'] i:last-child {
    background: color-mix(in srgb, var(--edge) 45%, transparent);
    scale: 0.65;
  }
</style>
