<script lang="ts">
  import ArrowLeft from 'lucide-static/icons/arrow-left.svg'
  import { t } from '../../shared/messages'
  import type { PlayView } from '../../shared/views/play'
  import { app, call } from '../client.svelte'
  import Game from './Game.svelte'
  import PlayAgain from './PlayAgain.svelte'

  const { play }: { play: PlayView } = $props()
  const back = $derived(app.view.back ?? { screen: play.mode })
</script>

{#if play.game}
  <div class="row spread">
    <div>
      <h1 class="headline">{t('retry.title', { game: t(`screen.${play.mode}`), bound: play.game.bound })}</h1>
      <p class="note">{t('retry.note')}</p>
    </div>
    <button onclick={() => call('show', back)}>
      <ArrowLeft />{t('retry.back', { screen: t(`screen.${back.screen}`) })}
    </button>
  </div>
  <Game {play}>
    {#snippet next()}<PlayAgain label={t('retry.again')} />{/snippet}
  </Game>
{/if}
