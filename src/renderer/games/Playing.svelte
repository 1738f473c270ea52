<script lang="ts">
  import { tick } from 'svelte'
  import { t } from '../../shared/messages'
  import { MODE_FACTS } from '../../shared/modes'
  import type { GameView, PlayView } from '../../shared/views/play'
  import { app, call } from '../client.svelte'
  import Checkbox from '../controls/Checkbox.svelte'
  import { focusHome } from '../focus'
  import Picture from '../picture/Picture.svelte'
  import WhatIsLeft from '../picture/WhatIsLeft.svelte'
  import { hintText } from '../words/hint'
  import { notesOn } from '../words/sources'
  import GiveUp from './GiveUp.svelte'
  import HintButton from './HintButton.svelte'

  interface Props {
    play: PlayView
    game: GameView
    onguess: (number: number) => void
  }
  const { play, game, onguess }: Props = $props()

  const { rules } = $derived(MODE_FACTS[game.mode])
  const possible = $derived(app.view.settings[play.possibleSetting] ? game.possible : null)

  let hintLabel = $state<HTMLElement>()

  async function askForHint(): Promise<void> {
    focusHome()
    await call('hint', game.id)
    await tick()
    hintLabel?.scrollIntoView({ block: 'nearest' })
  }
</script>

<section class="card fill" aria-label={t('picture.label')}>
  <header class="inline">
    <div class="summary"><WhatIsLeft {possible} fitAll={game.fitAll} /></div>
    <div class="hint" aria-live="polite">
      {#if play.hint}<p id="hint" class="callout slim far" data-tone="violet" bind:this={hintLabel}>
          {hintText(play.hint)}
        </p>{/if}
    </div>
    {#if game.canHint}
      <HintButton class="small" cost={game.hinted ? null : t('game.hint.cost')} onclick={askForHint} />{/if}
  </header>
  {#key game.id}
    <Picture {...game} {rules} {possible} bands={play.bands} marked={play.hint?.guess} {onguess} />
  {/key}
  <!-- It may not ask first, so it is drawn well away from the tiles, and Tab comes to it late. -->
  {#if game.canGiveUp}<div class="give-up"><GiveUp {game} requests={play.quitRequests} /></div>{/if}
</section>

<footer class="inline">
  {#if game.possible}<Checkbox setting={play.possibleSetting} label={t('picture.show')} quiet />{/if}
  <!-- The offer to undo stands over this place. -->
  <p class="tags note centred" style:opacity={play.canUndo ? 0 : 1}>
    {#if game.hinted}<span class="tag" data-tone="violet">{t('game.hinted')}</span>{/if}
    {#each notesOn(game) as { tag, note } (tag)}
      <span class="about"><span class="tag">{tag}</span> {note}</span>
    {/each}
  </p>
</footer>

<style>
  .card {
    position: relative;
    padding-block: var(--space-3) var(--space-4);
  }
  .give-up {
    position: absolute;
    inset-inline-end: 0;
    bottom: calc(100% + var(--space-4) + 0.5rem);
  }

  @container page (width < 44rem) {
    .give-up {
      position: static;
      order: -1;
    }
  }

  header {
    column-gap: var(--space-3);
    min-height: 2.6rem;
  }
  .summary {
    max-width: 50%;
  }
  .hint,
  .tags {
    flex: 1;
  }
  .tags {
    line-height: 1.1;
  }
  .about {
    display: inline-block;
    margin-inline: var(--space-1);
  }
  #hint {
    width: fit-content;
    scroll-margin: 0.7rem;
    color: var(--violet);
    font-size: var(--font-small);
    line-height: 1.15;
    text-wrap: pretty;
  }
  footer {
    min-height: 2.1rem;
    margin-block: -0.4rem -0.3rem;
  }
  @container page (width < 38rem) {
    header,
    footer {
      flex-wrap: wrap;
      justify-content: space-between;
    }
    .summary {
      flex: 1 1 8rem;
      max-width: none;
    }
    .hint,
    .tags {
      flex-basis: 100%;
      order: 1;
    }
  }
</style>
