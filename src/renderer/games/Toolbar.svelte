<script lang="ts">
  import { t } from '../../shared/messages'
  import { MODE_FACTS } from '../../shared/modes'
  import type { PlayView } from '../../shared/views/play'
  import { app } from '../client.svelte'
  import BoundMenu from '../controls/BoundMenu.svelte'
  import ChooserMenu from './ChooserMenu.svelte'
  import NewGameButton from './NewGameButton.svelte'

  interface Props {
    play: PlayView
    /** Whether New Game takes the focus while no game is in progress. */
    focusesNewGame?: boolean
  }
  const { play, focusesNewGame = false }: Props = $props()
  const { boundSetting, chooserSetting } = $derived(MODE_FACTS[play.mode])
  const playing = $derived(play.game?.outcome === null ? play.game : null)
</script>

<!-- In a toolbar, a screen reader passes keys on to the game instead of taking them as its own commands. -->
<div role="toolbar" aria-label={t('game.setup')}>
  <section class="row">
    <NewGameButton isNext={focusesNewGame && !playing} />
    {#if boundSetting}<BoundMenu
        setting={boundSetting}
        playing={playing?.bound ?? null}
        game={play.game?.id}
        isCoded={playing?.source.kind === 'code'}
      />{/if}
    {#if chooserSetting}
      <ChooserMenu mode={play.mode} next={app.view.settings[chooserSetting]} playing={playing?.chooser} />
    {/if}
  </section>
</div>
