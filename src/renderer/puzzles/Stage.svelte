<!-- @component A puzzle's score, reply, tiles and hint, with what each of its twists draws. -->
<script lang="ts">
  import Lightbulb from 'lucide-static/icons/lightbulb.svg'
  import { t } from '../../shared/messages'
  import type { PuzzleMove } from '../../shared/puzzle-calls'
  import { call } from '../client.svelte'
  import Feedback from '../games/Feedback.svelte'
  import GuessSlots from './GuessSlots.svelte'
  import { chapterRoute } from './open-puzzle'
  import PuzzleTiles from './PuzzleTiles.svelte'
  import { partsOf } from './twists'
  import { MOST_CAPTIONED, type StageState } from './twists/twist'
  import { feedbackOf, hintOf, numbersText } from './words'

  interface Props {
    stage: StageState
    onaim: (number: number | null) => void
    onguess: (number: number) => void
    onmove: (move: PuzzleMove) => void
  }
  const { stage, onaim, onguess, onmove }: Props = $props()
  const { view } = $derived(stage)
  const { puzzle, possible, steps, replies, miss, ending, endless } = $derived(view)
  const hint = $derived(hintOf(view))
  const unmet = $derived(steps.length === 0 && !hint ? (endless?.unmet ?? []) : [])
  const hasNews = $derived(hint || miss !== null)

  function reveal(aside: HTMLElement): void {
    if (hasNews) aside.scrollIntoView({ block: 'nearest' })
  }
</script>

<div class={['card fill', { ended: ending, missed: ending && miss }]}>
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
      <p class={['note centred', { roomy: puzzle.bound <= MOST_CAPTIONED }]}>
        {partsOf(puzzle, 'legend')[0]?.(view) ?? t(`puzzles.${puzzle.twists[0]}.legend`)}
      </p>
    {/if}
  </div>
  {#if !ending}
    <div class="aside stack snug centred" aria-live="polite" {@attach reveal}>
      {#if hint}<p class="callout slim inline" id="hint" data-tone="violet"><Lightbulb />{hint}</p>{/if}
      {#each unmet as chapter (chapter)}
        <button class="small" onclick={async () => call('show', { detour: await chapterRoute(chapter) })}>
          {t('puzzles.endless.unmet', { chapter: t(`puzzles.${chapter}.name`) })}
        </button>
      {/each}
      {#if miss}
        <p class="callout slim row centred" data-tone="gold">
          {t(endless?.verdict === 'open' && endless.run > 0 ? 'puzzles.endless.goOn' : 'puzzles.miss.goOn')}
          <button class="small" onclick={() => onmove({ kind: 'go-back', to: miss.index })}>
            {t('puzzles.miss.goBack', { place: miss.index + 1 })}
          </button>
        </p>
      {/if}
    </div>
  {/if}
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
  /* The drawing of a miss needs the room. */
  .missed .play {
    --feedback-height: 2.2rem;
    --reply-size: var(--font-heading);
    gap: var(--space-2);
  }
  .score {
    column-gap: calc(1.5 * var(--space-5));
  }
  /* The first levels are learnt from this line, and have room for it. */
  .roomy {
    font-size: var(--font-body);
    font-weight: 600;
  }
  /* It keeps room for a hint, so that the tiles stay under the pointer. */
  .aside {
    --icon-color: var(--ink);
    flex: 1 0 2.7rem;
    align-content: end;
    padding-top: var(--space-2);
    scroll-margin-block-end: 4.5rem;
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
