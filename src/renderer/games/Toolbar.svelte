<script lang="ts">
  import { t } from '../../shared/messages'
  import type { BoundSetting } from '../../shared/settings'
  import type { PlayView } from '../../shared/views/play'
  import BoundMenu from '../controls/BoundMenu.svelte'
  import DeviousCheckbox from '../settings/DeviousCheckbox.svelte'
  import NewGameButton from './NewGameButton.svelte'

  interface Props {
    play: PlayView
    bound: BoundSetting
    /** Whether New Game takes the focus while no game is in progress. */
    leads?: boolean
  }
  const { play, bound, leads = false }: Props = $props()
  const playing = $derived(play.game?.outcome === null ? play.game : null)
</script>

<!-- In a toolbar, a screen reader passes keys on to the game instead of taking them as its own commands. -->
<div class="row" role="toolbar" aria-label={t('game.setup')}>
  <NewGameButton
    primary={!play.game}
    isNext={leads && !playing}
    followsResult={Boolean(play.game?.outcome)}
  />
  <BoundMenu setting={bound} {playing} />
  <div class="chooser"><DeviousCheckbox mode={play.mode} /></div>
</div>

<style>
  .chooser {
    margin-inline-start: auto;
  }
</style>
