<script lang="ts">
  import Clover from 'lucide-static/icons/clover.svg'
  import Flag from 'lucide-static/icons/flag.svg'
  import Trophy from 'lucide-static/icons/trophy.svg'
  import type { Snippet } from 'svelte'
  import type { Result } from '../../shared/contract'
  import { LESSON_FOR_ADVICE } from '../../shared/learn'
  import { t } from '../../shared/messages'
  import { formatNumber } from '../../shared/messages/format'
  import type { GameView } from '../../shared/views/play'
  import CopyButton from '../controls/CopyButton.svelte'
  import ResultPanel from '../controls/ResultPanel.svelte'
  import Stars from '../controls/Stars.svelte'
  import Loaded from '../failure/Loaded.svelte'
  import type { Fetched } from '../fetched.svelte'
  import LessonLink from '../learn/LessonLink.svelte'
  import Tile from '../picture/Tile.svelte'
  import { adviceOf, headlineOf } from '../words/review'
  import { summaryOf } from '../words/share'
  import NextChallenge from './NextChallenge.svelte'

  interface Props {
    answer: Fetched<Result<'review'>>
    next?: Snippet
    justEnded?: GameView
    /** Whether the review is folded. A win then fills the page, and shows no figure but the count. */
    isFolded: boolean
    isPersonalBest: boolean
  }
  const { answer, justEnded, next, isFolded, isPersonalBest }: Props = $props()
  const game = $derived(answer.current?.game)
  const review = $derived(answer.current?.review)
  const lesson = $derived(review && LESSON_FOR_ADVICE[review.advice.kind])
  const isHeld = $derived(answer.current?.isHeld)
  const heading = $derived.by(() => {
    if (!game || isHeld) return undefined
    if (isFolded && review?.stars) return t('coach.headline.found', { count: review.rows.length })
    return review ? headlineOf(review) : t('coach.headline.given-up', { count: 0 })
  })
  const celebrate = $derived(justEnded !== undefined)
  const ended = $derived(justEnded ?? game)
  const isWon = $derived(ended?.outcome === 'won')
  const secret = $derived(ended?.secret)
  // A set, a retry and the Daily each have a next step of their own.
  const isReadyForMore = $derived(
    celebrate && review?.stars === 3 && (game?.source.kind === 'ordinary' || game?.source.kind === 'code'),
  )
</script>

<ResultPanel {heading} won={isWon} {celebrate} large={isFolded && isWon} aria-label={t('result.label')}>
  {#snippet emblem()}
    {#if isWon && secret}
      <span class="found" style:--length={formatNumber(secret).length} inert>
        <Tile look="found" value={secret} marked={false} />
      </span>
    {:else if ended}<Flag />{/if}
  {/snippet}

  {#if isHeld}<p>{t('class.run.held')}</p>
  {:else if game}
    {#if game.secret !== null}
      <b class={{ 'visually-hidden': isWon }}>{t('game.reveal', { secret: game.secret })}</b>
    {/if}
    {#if review?.stars}<p class="visually-hidden">{t('app.stars', { count: review.stars })}</p>{/if}
    <p class={['row', { large: isFolded }]}>
      {#if review?.lucky}<span class="earned"><Clover /></span>
      {:else if review?.stars}
        <span class="earned"><Stars count={review.stars} {celebrate} onlyEarned={isFolded} /></span>
      {/if}
      {#if game.hinted}<b class="note">{t('game.hinted')}</b>
      {:else if typeof review?.skill === 'number' && !review.lucky && !isFolded}
        <b class="note">{t('result.skill', { skill: review.skill })}</b>
      {/if}
      {#if isPersonalBest}<span class="tag" data-tone="violet"><Trophy /> {t('result.best')}</span>{/if}
    </p>
    <p>{review ? adviceOf(review) : t('result.noGuess')}</p>
    {#if isReadyForMore}<NextChallenge />{:else if lesson}<LessonLink {lesson} />{/if}
  {:else if answer.hasFailed || answer.current === null}
    <Loaded from={answer}><p class="problem">{t('result.failed')}</p></Loaded>
  {:else}
    <p class="note waiting" aria-hidden="true">{t('result.waiting')}</p>
  {/if}

  {#snippet actions()}
    {@render next?.()}
    {#if game?.code}<CopyButton
        label={t('result.copy')}
        text={summaryOf(game, review ?? null)}
        look="quiet"
      />{/if}
  {/snippet}
</ResultPanel>

<style>
  /* A long number is drawn smaller. */
  .found {
    --tile-height: 1.35em;
    display: grid;
    width: calc(0.7em + var(--length) * 0.6em);
    min-width: 1.5em;
    min-height: 2.4rem;
    font-size: calc(1em * min(1, 5 / var(--length)));
  }
  .earned {
    display: flex;
    color: var(--accent);
    font-size: var(--font-title);
  }
  .large .earned {
    font-size: var(--font-display);
  }
  /* As tall as a win, so that the button beside it stays put. */
  .waiting {
    align-content: center;
    min-height: 7.1rem;
  }
</style>
