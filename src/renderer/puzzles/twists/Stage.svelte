<!-- @component What every chapter shows: its rule, the score, the reply and the tiles. A chapter adds its twist. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import { t } from '../../../shared/messages'
  import type { PuzzleTurn } from '../../../shared/puzzles'
  import Feedback from '../../games/Feedback.svelte'
  import { feedbackOf, goalOf, numbersText } from '../words'
  import GuessSlots from './GuessSlots.svelte'
  import PuzzleTiles from './PuzzleTiles.svelte'
  import { MOST_CAPTIONED, type TwistProps } from './twist'

  interface Props extends TwistProps {
    /** Stands beside the guesses. */
    gauge?: Snippet
    /** Lies over a single row of tiles, and is as wide. */
    over?: Snippet
    under?: Snippet
    /** Stands on a tile. */
    mark?: Snippet<[number]>
    /** What is known of the tiles that were tried, where that is not the replies as they came. */
    told?: readonly PuzzleTurn[]
    /** Takes the place of the chapter's usual line under the tiles. */
    legend?: string
  }
  const { view, aim, replies, ruleId, onaim, onguess, aside, gauge, over, under, mark, told, legend }: Props =
    $props()
  const { level, par, steps, possible, sortings, ending } = $derived(view)
</script>

<p class="lead" id={ruleId}>{goalOf(level, par)} {t(`puzzles.${level.chapter}.rule`)}</p>

<div class={['card', { ended: ending }]}>
  <div class="play">
    <div class="row centred score">{@render gauge?.()}<GuessSlots {view} /></div>
    <Feedback lines={[feedbackOf(view)]} answer={replies} />
    <PuzzleTiles
      {view}
      told={told ?? steps}
      sorting={aim ? sortings[aim - 1] : undefined}
      {onaim}
      {onguess}
      {over}
      {mark}
    />
    {#if !ending}
      <p class="visually-hidden" aria-live="polite">
        {t('picture.possible', { numbers: numbersText(possible) })}
      </p>
      {@render under?.()}
      <p class={['note', { roomy: level.bound <= MOST_CAPTIONED }]}>
        {legend ?? t(`puzzles.${level.chapter}.legend`)}
      </p>
    {/if}
  </div>
  {#if !ending}<div class="aside">{@render aside()}</div>{/if}
</div>

<style>
  .lead {
    font-size: var(--font-large);
  }
  .card {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0;
    justify-content: center;
    padding-block: var(--space-3);
  }
  .card:not(.ended)::before {
    flex: 1;
    content: '';
  }
  .play {
    --dock-height: 4.5rem;
    --feedback-height: 4.6rem;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
  }
  .score {
    column-gap: calc(2 * var(--space-5));
  }
  .note {
    text-align: center;
  }
  /* The first levels are learnt from this line, and have room for it. */
  .roomy {
    font-size: var(--font-body);
    font-weight: 600;
  }
  /* It keeps room for a hint, so that the tiles stay under the pointer. */
  .aside {
    display: grid;
    flex: 1 0 2.7rem;
    align-content: end;
    padding-top: var(--space-2);
  }
  @media (height < 40rem) {
    .play {
      --feedback-height: 2.8rem;
      --reply-size: var(--font-heading);
      gap: var(--space-2);
    }
    .aside {
      flex-basis: 0;
    }
  }
</style>
