<script lang="ts">
  import ArrowRight from 'lucide-static/icons/arrow-right.svg'
  import HeartCrack from 'lucide-static/icons/heart-crack.svg'
  import { t } from '../../shared/messages'
  import type { PuzzleMove } from '../../shared/puzzle-calls'
  import {
    endlessId,
    isPaidInCoins,
    levelId,
    MOST_GUESSES,
    MOST_STARS,
    PAR_STARS,
  } from '../../shared/puzzles'
  import type { EndlessView, PuzzleEnding, PuzzleView } from '../../shared/views/puzzles'
  import { call } from '../client.svelte'
  import CopyButton from '../controls/CopyButton.svelte'
  import ResultPanel from '../controls/ResultPanel.svelte'
  import Stars from '../controls/Stars.svelte'
  import Topic from '../controls/Topic.svelte'
  import { takeFocus } from '../focus'
  import ChapterBadge from './ChapterBadge.svelte'
  import LadderFinished from './LadderFinished.svelte'
  import Miss from './Miss.svelte'
  import { levelName, openPuzzle } from './open-puzzle'
  import { sharedResult, triesText } from './words'

  interface Props {
    view: PuzzleView
    ending: PuzzleEnding
    onmove: (move: PuzzleMove) => void
  }
  const { view, ending, onmove }: Props = $props()
  const { puzzle, par, score, miss, remark, endless } = $derived(view)
  const { kind, stars, next, best, endsChapter } = $derived(ending)
  const shared = $derived(sharedResult(view, ending))
  const [chapter] = $derived(puzzle.twists)

  const HEADLINES: Record<PuzzleEnding['kind'], () => string> = {
    par: () => t(stars === MOST_STARS ? 'puzzles.result.par' : 'puzzles.result.helped'),
    found: () => t(isPaidInCoins(puzzle) ? 'puzzles.result.paid' : 'puzzles.result.found', { score, par }),
    lost: () => t('puzzles.result.lost'),
    'too-long': () => t('puzzles.result.tooLong', { count: MOST_GUESSES }),
  }

  function runText({ verdict, run, runBefore, best }: EndlessView): string {
    if (verdict === 'added')
      return t(run === best && run > 1 ? 'puzzles.endless.record' : 'puzzles.endless.added', { run })
    if (runBefore > 0) return t('puzzles.endless.ended', { run: runBefore })
    return kind === 'par' ? t('puzzles.endless.counts') : ''
  }

  const onwardText = $derived(
    next ? t('puzzles.result.next', { level: levelName(next) }) : t('puzzles.endless.play'),
  )

  function goOn(): Promise<void> {
    if (endless) return call('nextEndlessPuzzle', endless.difficulty)
    return openPuzzle(next ? levelId(next) : endlessId('easy'))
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

  <!-- The emblem is outside the panel's live region. -->
  {#if stars > 0}<p class="visually-hidden">{t('app.stars', { count: stars })}</p>{/if}
  {#if endless}
    {#if runText(endless)}<p>{runText(endless)}</p>{/if}
  {:else if kind === 'par'}
    {#if shared}<p>{triesText(ending)}</p>{/if}
    {#if stars === PAR_STARS && best.stars < MOST_STARS}<p>{t('puzzles.result.thirdStar')}</p>{/if}
  {/if}
  {#if endless?.code}<p class="note" id="puzzle-code">{t('share.code', { code: endless.code })}</p>{/if}
  <!-- It comes last, since it leads into the drawing. -->
  {#if miss}<p>{t('puzzles.miss.at', { place: miss.index + 1, guess: miss.guess })}</p>{/if}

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
    {#if stars > 0 || endless}
      <button class={{ primary: !miss }} onclick={goOn} {@attach takeFocus(!miss)}>
        {endless ? t('puzzles.endless.next') : onwardText}
        <ArrowRight />
      </button>
    {/if}
    {#if endless?.harder}
      {const harder = $derived(endless.harder)}
      <button onclick={() => openPuzzle(endlessId(harder))}>
        {t('puzzles.endless.harder', { difficulty: t(`puzzles.endless.${harder}`) })}
      </button>
    {/if}
    {#if shared}<CopyButton label={t('result.copy')} text={shared} look="quiet" />{/if}
  {/snippet}

  {#snippet footer()}
    {#if miss}<Miss {view} {miss} />{/if}
    {#if endsChapter}
      {const title = $derived(t('puzzles.result.chapter', { chapter: t(`puzzles.${chapter}.name`) }))}
      <div class="ruled">
        <Topic {title} text={t(`puzzles.${chapter}.idea`)}><ChapterBadge {chapter} /></Topic>
      </div>
    {/if}
  {/snippet}
</ResultPanel>

{#if remark?.kind === 'ladder-finished'}<LadderFinished isPerfect={remark.isPerfect} />{/if}
