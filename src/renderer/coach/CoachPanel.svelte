<script lang="ts">
  import { tick } from 'svelte'
  import type { Switch } from '../../shared/settings'
  import type { GameView, PlayView } from '../../shared/views/play'
  import { call } from '../client.svelte'
  import Checkbox from '../controls/Checkbox.svelte'
  import { focusHome } from '../focus'
  import Bands from '../games/Bands.svelte'
  import Replies from '../games/Replies.svelte'
  import { hintText, NO_COACH } from '../words/hint'
  import { spansText } from '../words/numbers'
  import { possibleSetting, shownPossible } from './possible-setting'
  import Staircase from './Staircase.svelte'

  interface Props {
    play: PlayView
    game: GameView
    deviousSetting?: Switch
  }
  const { play, game, deviousSetting }: Props = $props()

  const MOST_SPANS = 4
  const isOver = $derived(game.outcome !== null)
  const possible = $derived(shownPossible(play))

  let hintLabel = $state<HTMLElement>()

  async function askForHint(): Promise<void> {
    focusHome()
    await call('hint', play.id)
    await tick()
    hintLabel?.scrollIntoView({ block: 'nearest' })
  }
</script>

{#if isOver}
  {#await import('./Result.svelte') then { default: Result }}
    <section class="card" aria-label="Result"><Result id={game.id} /></section>
  {/await}
{/if}

<section class="card" aria-label="Coach">
  <div class="row spread">
    <h2>{possible && !isOver ? `Still possible: ${spansText(possible, MOST_SPANS)}` : 'Your guesses'}</h2>
    <div class="row">
      {#if game.possible}<Checkbox setting={possibleSetting(play)} label="Show what is possible" quiet />{/if}
      {#if game.canHint}<button class="small" onclick={askForHint}>Hint</button>{/if}
      {#if game.canGiveUp}<button class="small" data-once onclick={() => call('giveUp', play.id)}>
          Give up
        </button>{/if}
    </div>
  </div>

  <div aria-live="polite" class={{ 'visually-hidden': !play.hint }}>
    {#if play.hint}<p id="hint" bind:this={hintLabel}>{hintText(play.hint)}</p>{/if}
  </div>

  {#if game.mode === 'hot-cold'}
    <Replies turns={game.turns} />
    <Bands bands={play.bands} />
  {:else if possible}
    <Staircase bound={game.bound} turns={game.turns} mode={game.mode} />
  {:else}
    <Replies turns={game.turns} mode={game.mode} />
  {/if}

  {#if !game.coached && !isOver}<p class="note">{NO_COACH}</p>{/if}
  {#if deviousSetting || game.hinted}
    <div class="row spread">
      {#if deviousSetting}<Checkbox
          setting={deviousSetting}
          label="Devious chooser in the next game"
          quiet
        />{/if}
      {#if game.hinted}<span class="tag">Hinted</span>{/if}
    </div>
  {/if}
</section>

<style>
  #hint {
    padding: 7px 12px;
    scroll-margin: 10px;
    border-inline-start: 3px solid var(--accent);
    border-radius: 4px;
    background: var(--sunken);
  }
</style>
