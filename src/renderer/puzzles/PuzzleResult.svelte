<script lang="ts">
  import ArrowRight from 'lucide-static/icons/arrow-right.svg'
  import HeartCrack from 'lucide-static/icons/heart-crack.svg'
  import { t } from '../../shared/messages'
  import type { PuzzleMove } from '../../shared/puzzle-calls'
  import { levelId, MOST_GUESSES, MOST_STARS, PAR_STARS } from '../../shared/puzzles'
  import type { PuzzleEnding, PuzzleView } from '../../shared/views/puzzles'
  import CopyButton from '../controls/CopyButton.svelte'
  import ResultPanel from '../controls/ResultPanel.svelte'
  import Stars from '../controls/Stars.svelte'
  import { takeFocus } from '../focus'
  import ChapterBadge from './ChapterBadge.svelte'
  import Miss from './Miss.svelte'
  import { levelName } from './level-name'
  import { openPuzzle } from './open-puzzle'
  import { sharedResult } from './words'

  interface Props {
    view: PuzzleView
    ending: PuzzleEnding
    onmove: (move: PuzzleMove) => void
  }
  const { view, ending, onmove }: Props = $props()
  const { level, par, score, miss } = $derived(view)
  const { kind, stars, next, best, endsChapter } = $derived(ending)
  const shared = $derived(kind === 'par' && sharedResult(view.id, level, best))

  const HEADLINES: Record<PuzzleEnding['kind'], () => string> = {
    par: () => t(stars === MOST_STARS ? 'puzzles.result.par' : 'puzzles.result.helped'),
    found: () => t(level.prices ? 'puzzles.result.paid' : 'puzzles.result.found', { score, par }),
    lost: () => t('puzzles.result.lost'),
    'too-long': () => t('puzzles.result.tooLong', { count: MOST_GUESSES }),
  }
</script>

<ResultPanel
  id="puzzle-result"
  heading={HEADLINES[kind]()}
  won={kind === 'par'}
  celebrate={stars === MOST_STARS}
  {@attach (result) => result.scrollIntoView({ block: 'nearest' })}
>
  {#snippet emblem()}
    {#if kind === 'lost'}<HeartCrack />{:else}<Stars count={stars} celebrate />{/if}
  {/snippet}

  {#if shared}<p>{t('puzzles.result.solved', { count: best.inTry })}</p>{/if}
  {#if stars === PAR_STARS && best.stars < MOST_STARS}<p>{t('puzzles.result.thirdStar')}</p>{/if}
  {#if miss}
    <p>
      {t('puzzles.miss.at', { place: miss.index + 1, guess: miss.guess })}
      {t('puzzles.miss.couldLeave')}
    </p>
  {/if}

  {#snippet actions()}
    {#if miss}
      <button
        class="primary"
        onclick={() => onmove({ kind: 'go-back', to: miss.index })}
        {@attach takeFocus(true)}
      >
        {t('puzzles.miss.goBack', { place: miss.index + 1 })}
      </button>
    {/if}
    {#if stars > 0}
      <button
        class={{ primary: !miss }}
        onclick={() => openPuzzle(next && levelId(next))}
        {@attach takeFocus(!miss)}
      >
        {next ? t('puzzles.result.next', { level: levelName(next) }) : t('puzzles.result.done')}
        <ArrowRight />
      </button>
    {/if}
    {#if shared}<CopyButton label={t('result.copy')} text={shared} look="quiet" />{/if}
  {/snippet}

  {#snippet footer()}
    {#if miss}<Miss {view} {miss} />{/if}
    {#if endsChapter}
      <div class="idea">
        <ChapterBadge chapter={level.chapter} />
        <p>
          <b>{t('puzzles.result.chapter', { chapter: t(`puzzles.${level.chapter}.name`) })}</b>
          {t(`puzzles.${level.chapter}.idea`)}
        </p>
      </div>
    {/if}
  {/snippet}
</ResultPanel>

<style>
  .idea {
    display: flex;
    gap: var(--space-4);
    align-items: center;
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }
  .idea p {
    min-width: 0;
  }
</style>
