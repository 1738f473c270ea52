<script lang="ts">
  import type { PlayView } from '../../shared/views/play'
  import Scroller from '../controls/Scroller.svelte'
  import { linesFor, promptOf } from '../words/announcements'

  interface Props {
    play: PlayView
  }
  const { play }: Props = $props()
</script>

<Scroller label="Transcript" maxHeight="150px" follow={play.answerNumber}>
  <ol class="plain-list">
    {#each [...play.transcript, play.announcements] as answer, index (index)}
      {const prompt = $derived(promptOf(answer))}
      {#if prompt !== null}
        <li class="player"><span class="visually-hidden">You:</span> <bdi>{prompt}</bdi></li>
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

<style>
  ol {
    display: flex;
    flex-direction: column;
    gap: 4px;
    justify-content: end;
    min-height: 150px;
    padding-inline-end: 6px;
  }
  li {
    align-self: start;
    max-width: 72%;
    padding: 4px 12px;
    border: 1px solid transparent;
    border-radius: 13px;
    background: var(--sunken);
    font-size: 0.93rem;
    overflow-wrap: anywhere;
  }

  li.player {
    align-self: end;
    background: var(--text);
    color: var(--card);
    font-weight: 600;
  }
</style>
