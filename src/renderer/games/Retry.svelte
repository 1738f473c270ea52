<script lang="ts">
  import type { PlayView } from '../../shared/views/play'
  import { SCREEN_NAMES } from '../../shared/vocabulary'
  import { app, call } from '../client.svelte'
  import CoachPanel from '../coach/CoachPanel.svelte'
  import Feedback from './Feedback.svelte'
  import GameTags from './GameTags.svelte'
  import GuessForm from './GuessForm.svelte'
  import HotColdForm from './HotColdForm.svelte'
  import NewGameButton from './NewGameButton.svelte'
  import { whole } from '../words/numbers'
  import { linesFor } from '../words/announcements'

  interface Props {
    play: PlayView
  }
  const { play }: Props = $props()
  const game = $derived(play.game)
  const screen = $derived(app.view.settings.screen)
</script>

{#snippet next()}<NewGameButton label="Try again" primary followsResult />{/snippet}

{#if game}
  <div class="card">
    <div class="row spread">
      <div>
        <h1>Practice: {SCREEN_NAMES[game.mode]}, 1 to {whole(game.bound)}</h1>
        <p class="note">Nothing here counts in your statistics.</p>
      </div>
      <button class="small" onclick={() => call('show', screen)}>Back to {SCREEN_NAMES[screen]}</button>
    </div>
    <GameTags {game} />
    {#if game.mode === 'hot-cold'}
      <HotColdForm {play} {game} {next} />
    {:else}
      <Feedback lines={linesFor(play.mode, play.announcements)} answer={play.answerNumber} />
      {#if game.outcome === null}
        <GuessForm {play} />
      {:else}
        <div class="row centred">{@render next()}</div>
      {/if}
    {/if}
  </div>
  <CoachPanel {play} {game} />
{/if}

<style>
  h1 {
    font-size: 1.1rem;
  }
</style>
