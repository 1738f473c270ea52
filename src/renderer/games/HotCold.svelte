<script lang="ts">
  import { t } from '../../shared/messages'
  import type { PlayView } from '../../shared/views/play'
  import Game from './Game.svelte'
  import PlayAgain from './PlayAgain.svelte'
  import Toolbar from './Toolbar.svelte'

  interface Props {
    play: PlayView
  }
  const { play }: Props = $props()
</script>

<h1 class="visually-hidden">{t('screen.hot-cold')}</h1>
<Toolbar {play} />
<Game {play}>
  {#snippet next()}<PlayAgain />{/snippet}
</Game>
