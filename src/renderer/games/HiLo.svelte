<script lang="ts">
  import { t } from '../../shared/messages'
  import type { PlayView } from '../../shared/views/play'
  import Checkbox from '../controls/Checkbox.svelte'
  import Game from './Game.svelte'
  import PlayAgain from './PlayAgain.svelte'
  import Toolbar from './Toolbar.svelte'
  import Welcome from './Welcome.svelte'

  interface Props {
    play: PlayView
  }
  const { play }: Props = $props()
</script>

<h1 class="visually-hidden">{t('screen.hilo')}</h1>
<div class="stack snug">
  <Toolbar {play} focusesNewGame />
  <Checkbox setting="showGuessCount" label={t('hilo.showCount')} quiet />
</div>
<Game {play}>
  {#snippet next()}<PlayAgain isNext={false} />{/snippet}
  {#snippet welcome()}<Welcome />{/snippet}
</Game>

<style>
  div {
    margin-bottom: -0.4rem;
  }
</style>
