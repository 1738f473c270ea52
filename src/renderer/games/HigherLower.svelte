<script lang="ts">
  import { t } from '../../shared/messages'
  import type { PlayView } from '../../shared/views/play'
  import { app, call, typed } from '../client.svelte'
  import { takeFocus } from '../focus'
  import { shortcutKey } from '../presses'
  import Game from './Game.svelte'
  import NewGameButton from './NewGameButton.svelte'
  import PlayAgain from './PlayAgain.svelte'
  import Transcript from './Transcript.svelte'

  const { play }: { play: PlayView } = $props()
  const game = $derived(play.game)
  let nameField = $state<HTMLInputElement>()

  async function giveName(): Promise<void> {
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

{#snippet question()}
  {#if game}
    <div class="row centred" role="toolbar" aria-label={t('game.next')}>
      <NewGameButton class="primary large" isNext>{t('higherLower.yes')}</NewGameButton>
      <button class="large" onclick={() => call('declineAnotherGame')}>{t('higherLower.no')}</button>
      <span class="note">{t('higherLower.keys')}</span>
    </div>
  {:else if play.announcements[0]?.kind === 'farewell'}
    <div class="row centred" role="toolbar" aria-label={t('game.next')}><PlayAgain /></div>
  {:else}
    <form class="row centred" onsubmit={giveName}>
      <label for="name" class="lead">{t('higherLower.name')}</label>
      <input
        id="name"
        type="text"
        class="large"
        dir="auto"
        autocomplete="off"
        value={app.view.player.name ?? ''}
        bind:this={nameField}
        onfocus={() => nameField?.select()}
        {@attach takeFocus(true)}
      />
      <button class="primary large">{t('higherLower.begin')}</button>
    </form>
  {/if}
{/snippet}

<h1 class="visually-hidden">{t('screen.higher-lower')}</h1>
<Transcript {play} />
<Game {play} form={game?.outcome === null ? undefined : question} welcomes={!game} />

<style>
  input {
    width: 14rem;
  }
</style>
