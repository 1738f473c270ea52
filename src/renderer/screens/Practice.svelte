<script lang="ts">
  import type { TableView } from '../../shared/views/table'
  import { SCREEN_NAMES } from '../../shared/vocabulary'
  import { app, call } from '../client.svelte'
  import CoachPanel from '../coach/CoachPanel.svelte'
  import Feedback from '../table/Feedback.svelte'
  import GameTags from '../table/GameTags.svelte'
  import GuessForm from '../table/GuessForm.svelte'
  import HotColdForm from '../table/HotColdForm.svelte'
  import NewGameButton from '../table/NewGameButton.svelte'
  import { whole } from '../words/numbers'
  import { linesFor } from '../words/said'

  interface Props {
    table: TableView
  }
  const { table }: Props = $props()
  const game = $derived(table.game)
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
      <HotColdForm {table} {game} {next} />
    {:else}
      <Feedback lines={linesFor(table.mode, table.said)} answer={table.answerNumber} />
      {#if game.outcome === null}
        <GuessForm {table} />
      {:else}
        <div class="row centred">{@render next()}</div>
      {/if}
    {/if}
  </div>
  <CoachPanel {table} {game} />
{/if}

<style>
  h1 {
    font-size: 1.1rem;
  }
</style>
