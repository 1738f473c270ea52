<script lang="ts">
  import { sizeOf } from '../../shared/spans'
  import type { TurnView } from '../../shared/views/play'
  import type { Mode } from '../../shared/vocabulary'
  import Scroller from '../controls/Scroller.svelte'
  import { spanText, whole } from '../words/numbers'
  import { REPLY_SYMBOLS, shortReply } from '../words/replies'
  import Bar from './Bar.svelte'
  import { stepsOf } from './steps'

  interface Props {
    bound: number
    turns: TurnView[]
    mode?: Mode
    /** The guesses whose replies clash. */
    flagged?: number[]
  }
  const { bound, turns, mode, flagged = [] }: Props = $props()

  const MOST_ROWS = 100
  const steps = $derived(stepsOf(bound, turns).slice(-MOST_ROWS))
</script>

<Scroller label="What each reply left possible" maxHeight="max(190px, 100vh - 480px)" follow={turns.length}>
  <ul class="plain-list">
    {#each steps as { turn, left, scale, zoomsIn }, index (index)}
      <li>
        {#if zoomsIn}<span class="zoom note">Zoomed in on {spanText(scale)}</span>{/if}
        <span class="note">
          {#if turn}
            <b>{whole(turn.guess)}</b>
            <span aria-hidden="true">{REPLY_SYMBOLS[turn.reply]}</span>
            {shortReply(turn.reply, mode)}
            {#if flagged.includes(turn.guess)}<span class="tag" data-grade="Costly">clashes</span>{/if}
          {:else}
            Start
          {/if}
        </span>
        <div class="bar"><Bar {scale} spans={left} marks={turn ? [turn.guess] : []} /></div>
        <span class="note left">
          {turn?.reply === 'correct' && left.length > 0 ? 'found' : `${whole(sizeOf(left))} left`}
        </span>
      </li>
    {/each}
  </ul>
</Scroller>

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(110px, auto) 1fr minmax(62px, auto);
    column-gap: 12px;
    padding-inline-end: 4px;
  }
  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
    padding-block: 4px;
  }
  b {
    margin-inline-end: 2px;
    color: var(--text);
    font-size: 1rem;
  }
  .zoom {
    grid-column: 1 / -1;
    margin-bottom: 4px;
    padding-top: 3px;
    border-top: 1px dashed var(--edge);
    font-size: 0.8rem;
    text-align: center;
  }
  .left {
    text-align: end;
  }
  @media (width < 460px) {
    ul {
      grid-template-columns: 1fr auto;
    }
    .bar {
      grid-column: 1 / -1;
      order: 1;
      margin-top: 5px;
    }
  }
</style>
