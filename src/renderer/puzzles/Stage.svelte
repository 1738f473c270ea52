<!-- @component A puzzle's score, reply and tiles, with what each of its twists draws. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import { t } from '../../shared/messages'
  import Feedback from '../games/Feedback.svelte'
  import GuessSlots from './GuessSlots.svelte'
  import PuzzleTiles from './PuzzleTiles.svelte'
  import { partsOf } from './twists'
  import { MOST_CAPTIONED, type StageState } from './twists/twist'
  import { feedbackOf, numbersText } from './words'

  interface Props {
    stage: StageState
    onaim: (number: number | null) => void
    onguess: (number: number) => void
    /** Stands at the foot until the try is over. */
    children: Snippet
  }
  const { stage, onaim, onguess, children }: Props = $props()
  const { view } = $derived(stage)
  const { puzzle, possible, replies, ending } = $derived(view)
</script>

<div class={['card fill', { ended: ending }]}>
  <div class="play stack">
    <div class="row centred score">
      {#each partsOf(puzzle, 'gauge').reverse() as gauge (gauge)}{@render gauge(stage)}{/each}
      <GuessSlots {view} />
    </div>
    <Feedback lines={[feedbackOf(view)]} answer={replies} />
    <PuzzleTiles {stage} {onaim} {onguess} />
    {#if !ending}
      <p class="visually-hidden" aria-live="polite">
        {t('picture.possible', { numbers: numbersText(possible) })}
      </p>
      {#each partsOf(puzzle, 'under') as under (under)}{@render under(stage)}{/each}
      <p class={['note', { roomy: puzzle.bound <= MOST_CAPTIONED }]}>
        {partsOf(puzzle, 'legend')[0]?.(view) ?? t(`puzzles.${puzzle.twists[0]}.legend`)}
      </p>
    {/if}
  </div>
  {#if !ending}<div class="aside">{@render children()}</div>{/if}
</div>

<style>
  .card {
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
  }
  .score {
    column-gap: calc(1.5 * var(--space-5));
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
