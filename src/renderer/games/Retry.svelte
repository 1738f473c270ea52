<script lang="ts">
  import { t } from '../../shared/messages'
  import type { PlayView } from '../../shared/views/play'
  import Game from './Game.svelte'
  import PlayAgain from './PlayAgain.svelte'

  const { play }: { play: PlayView } = $props()
</script>

{#if play.game}
  <header>
    <h1 class="headline">{t('retry.title', { game: t(`screen.${play.mode}`), bound: play.game.bound })}</h1>
    <p class="note">{t('retry.note')}</p>
  </header>
  <Game {play}>
    {#snippet next()}<PlayAgain label={t('retry.again')} />{/snippet}
  </Game>
{/if}
