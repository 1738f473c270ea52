<script lang="ts">
  import type { PlayView } from '../../shared/views/play'
  import { app, call, typed } from '../client.svelte'
  import CoachPanel from '../coach/CoachPanel.svelte'
  import { takeFocus } from '../focus'
  import { shortcutKey } from '../presses'
  import Feedback from './Feedback.svelte'
  import GameTags from './GameTags.svelte'
  import GuessForm from './GuessForm.svelte'
  import NewGameButton from './NewGameButton.svelte'
  import Transcript from './Transcript.svelte'
  import { linesFor } from '../words/announcements'

  interface Props {
    play: PlayView
  }
  const { play }: Props = $props()
  const game = $derived(play.game)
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
  {#if play.transcript.length > 0}<Transcript {play} />{/if}
  <GameTags {game} />
  <Feedback height={78} lines={linesFor(play.mode, play.announcements)} answer={play.answerNumber} />

  {#if game?.outcome === null}
    <GuessForm {play} />
  {:else if game}
    <div class="row centred">
      <NewGameButton label="Yes" primary followsResult />
      <button data-next-game onclick={() => call('declineAnotherGame')}>No</button>
      <span class="note">or press Y or N</span>
    </div>
  {:else if play.announcements[0]?.kind === 'farewell'}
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

  {#if play.playAsOffer !== null}
    <p class="row centred note">
      <span>Your games count for <bdi>{app.view.player.label}</bdi>.</span>
      <button class="small" onclick={() => call('playAsGreeted')}>
        Play as <bdi>{play.playAsOffer}</bdi>
      </button>
    </p>
  {/if}
</div>
{#if game}<CoachPanel {play} {game} />{/if}

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
