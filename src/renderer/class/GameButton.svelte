<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb'
  import { t } from '../../shared/messages'
  import { formatNumber } from '../../shared/messages/format'
  import type { GameCell } from '../../shared/views/class'
  import Stars from '../controls/Stars.svelte'

  interface Props {
    game: GameCell
    onclick: () => void
  }
  const { game, onclick }: Props = $props()
</script>

<button class="quiet" {onclick}>
  <b aria-hidden="true">{formatNumber(game.guesses)}</b>
  <span class="visually-hidden">{t('app.guesses', { count: game.guesses })}</span>
  {#if game.outcome !== 'won'}
    {t(`class.cell.${game.outcome}`)}
  {:else if game.lucky}
    {t('class.cell.lucky')}
  {:else}
    <span class="stars"><Stars count={game.stars} /></span>
  {/if}
  {#if game.hinted}
    <span role="img" aria-label={t('class.cell.hinted')} title={t('class.cell.hinted')}><Lightbulb /></span>
  {/if}
</button>

<style>
  button.quiet {
    position: relative;
    gap: 0.3rem;
    padding-inline: 0.3rem 0.55rem;
    font-weight: 600;
    white-space: nowrap;
  }
  .stars {
    zoom: 0.8;
  }
  b {
    min-width: 2ch;
    color: var(--text);
    font-size: 1rem;
    text-align: end;
  }
</style>
