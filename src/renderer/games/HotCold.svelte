<script lang="ts">
  import type { PlayView } from '../../shared/views/play'
  import CoachPanel from '../coach/CoachPanel.svelte'
  import BoundMenu from '../controls/BoundMenu.svelte'
  import GameTags from './GameTags.svelte'
  import HotColdForm from './HotColdForm.svelte'
  import NewGameButton from './NewGameButton.svelte'

  interface Props {
    play: PlayView
  }
  const { play }: Props = $props()
  const game = $derived(play.game)
</script>

<h1 class="visually-hidden">Hot/Cold</h1>
{#if game}
  <div class="card">
    <div class="row centred">
      <NewGameButton />
      <BoundMenu setting="hotColdBound" />
    </div>
    <GameTags {game} />
    <HotColdForm {play} {game}>
      {#snippet next()}<NewGameButton label="Play again" primary followsResult />{/snippet}
    </HotColdForm>
  </div>
  <CoachPanel {play} {game} deviousSetting="hotColdDevious" />
{/if}
