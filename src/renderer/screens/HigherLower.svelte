<script lang="ts">
  import type { TableView } from '../../shared/views/table'
  import { app, call, typed } from '../client.svelte'
  import CoachPanel from '../coach/CoachPanel.svelte'
  import { takeFocus } from '../focus'
  import { shortcutKey } from '../presses'
  import Feedback from '../table/Feedback.svelte'
  import GameTags from '../table/GameTags.svelte'
  import GuessForm from '../table/GuessForm.svelte'
  import NewGameButton from '../table/NewGameButton.svelte'
  import Transcript from '../table/Transcript.svelte'
  import { linesFor } from '../words/said'

  interface Props {
    table: TableView
  }
  const { table }: Props = $props()
  const game = $derived(table.game)
  const playerName = $derived(app.view.player.name ?? '')
  let nameField = $state<HTMLInputElement>()

  async function giveName(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    if (nameField && !(await call('giveName', typed(nameField.value)))) nameField?.select()
  }

  function answerByKey(event: KeyboardEvent): void {
    const key = game?.outcome ? shortcutKey(event) : null
    if (key !== 'y' && key !== 'n') return
    event.preventDefault()
    void call(key === 'y' ? 'newGame' : 'declineAnotherGame')
  }
</script>

<svelte:window onkeydown={answerByKey} />

<h1 class="visually-hidden">Higher/Lower</h1>
<div class="card">
  {#if table.transcript.length > 0}<Transcript {table} />{/if}
  <GameTags {game} />
  <Feedback height={78} lines={linesFor(table.mode, table.said)} answer={table.answerNumber} />

  {#if game?.outcome === null}
    <GuessForm {table} />
  {:else if game}
    <div class="row centred">
      <NewGameButton label="Yes" primary followsResult />
      <button data-next-game onclick={() => call('declineAnotherGame')}>No</button>
      <span class="note">or press Y or N</span>
    </div>
  {:else if table.said[0]?.kind === 'farewell'}
    <div class="row centred"><NewGameButton label="Play again" primary followsResult /></div>
  {:else}
    <form class="row centred" data-once onsubmit={giveName}>
      <label for="name">Your name</label>
      <input
        id="name"
        type="text"
        dir="auto"
        autocomplete="off"
        value={playerName}
        bind:this={nameField}
        onfocus={() => nameField?.select()}
        {@attach takeFocus(true)}
      />
      <button class="primary">Start</button>
    </form>
  {/if}

  {#if table.playAsOffer !== null}
    <p class="row centred note">
      <span>Your games count for <bdi>{app.view.player.label}</bdi>.</span>
      <button class="small" onclick={() => call('playAsGreeted')}>
        Play as <bdi>{table.playAsOffer}</bdi>
      </button>
    </p>
  {/if}
</div>
{#if game}<CoachPanel {table} {game} />{/if}

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
