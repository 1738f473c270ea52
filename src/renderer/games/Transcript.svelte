<script lang="ts">
  import MessagesSquare from 'lucide-static/icons/messages-square.svg'
  import { t } from '../../shared/messages'
  import type { PlayView } from '../../shared/views/play'
  import { app, call } from '../client.svelte'
  import Scroller from '../controls/Scroller.svelte'
  import SpokenSpace from '../controls/SpokenSpace.svelte'
  import { linesFor, promptOf } from '../words/announcements'

  const { play }: { play: PlayView } = $props()
</script>

<div class="top row loose centred breakable">
  <div class="talk fill">
    {#if play.transcript.length === 0}
      <p class="opening"><MessagesSquare /></p>
    {:else}
      <Scroller label={t('higherLower.transcript')} follow={play.answerNumber} fill>
        <ol class="plain-list fill tight end">
          {#each [...play.transcript, play.announcements] as answer, index (index)}
            {const prompt = $derived(promptOf(answer))}
            {#if prompt}
              <li class="player">
                <span class="visually-hidden">{t('higherLower.you')}</span><SpokenSpace /><bdi>{prompt}</bdi>
              </li>
            {/if}
            <!-- The latest answer stands below, in the red label. -->
            {#if answer !== play.announcements}
              <li>
                {linesFor(play.mode, answer)
                  .map(({ text }) => text)
                  .join(' ')}
              </li>
            {/if}
          {/each}
        </ol>
      </Scroller>
    {/if}
  </div>
  {#if play.playAsOffer !== null}
    <p class="offer note stack snug centred">
      <span>{t('higherLower.countsFor', { name: app.view.player.label })}</span>
      <button class="small" onclick={() => call('playAsGreeted')}>
        {t('higherLower.playAs', { name: play.playAsOffer })}
      </button>
    </p>
  {/if}
</div>

<style>
  .top {
    margin-top: -0.4rem;
  }
  .talk {
    flex: 0 1 32rem;
    min-width: 0;
    height: 7.6rem;
  }
  .talk:not(:focus-within) {
    mask-image: linear-gradient(transparent, #000 1rem);
  }
  .opening {
    --icon-line: 1.5;
    margin: auto auto 0;
    color: var(--accent);
    font-size: var(--font-huge);
    line-height: 1;
  }
  ol {
    min-height: 100%;
    padding-block-start: var(--space-4);
    padding-inline-end: var(--space-2);
  }
  li {
    align-self: start;
    max-width: 85%;
    padding: var(--space-1) var(--space-4);
    border: 1px solid transparent;
    border-radius: 0.9rem;
    border-end-start-radius: 0.2rem;
    background: var(--sunken);
    font-size: var(--font-small);
    font-weight: 600;
  }
  li.player {
    align-self: end;
    border-radius: 0.9rem;
    border-end-end-radius: 0.2rem;
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 800;
  }
  .offer {
    flex: 0 1 14rem;
    line-height: 1.15;
  }
</style>
