<script lang="ts">
  import Clover from 'lucide-static/icons/clover.svg'
  import Flag from 'lucide-static/icons/flag.svg'
  import Trophy from 'lucide-static/icons/trophy.svg'
  import type { Snippet } from 'svelte'
  import type { Result } from '../../shared/contract'
  import { LESSON_FOR_ADVICE } from '../../shared/learn'
  import { t } from '../../shared/messages'
  import CopyButton from '../controls/CopyButton.svelte'
  import ResultPanel from '../controls/ResultPanel.svelte'
  import Stars from '../controls/Stars.svelte'
  import Loaded from '../failure/Loaded.svelte'
  import type { Fetched } from '../fetched.svelte'
  import LessonLink from '../learn/LessonLink.svelte'
  import { adviceOf, headlineOf } from '../words/review'
  import { summaryOf } from '../words/share'
  import NextChallenge from './NextChallenge.svelte'

  interface Props {
    answer: Fetched<Result<'review'>>
    next?: Snippet
    celebrate: boolean
    isPersonalBest: boolean
  }
  const { answer, next, celebrate, isPersonalBest }: Props = $props()
  const game = $derived(answer.current?.game)
  const review = $derived(answer.current?.review)
  const lesson = $derived(review && LESSON_FOR_ADVICE[review.advice.kind])
  const isHeld = $derived(answer.current?.isHeld)
  const heading = $derived.by(() => {
    if (!game || isHeld) return undefined
    return review ? headlineOf(review) : t('coach.headline.given-up', { count: 0 })
  })
  const isWon = $derived(game?.outcome === 'won')
  // A set, a retry and the Daily each have a next step of their own.
  const isReadyForMore = $derived(
    celebrate && review?.stars === 3 && (game?.source.kind === 'ordinary' || game?.source.kind === 'code'),
  )
</script>

<ResultPanel {heading} won={isWon} {celebrate} aria-label={t('result.label')}>
  {#snippet emblem()}
    {#if review?.lucky}<span class="lucky"><Clover /></span>
    {:else if review?.stars}<Stars count={review.stars} {celebrate} />
    {:else if game && !isWon}<Flag />{/if}
    {#if game?.hinted}
      <b class="skill">{t('game.hinted')}</b>
    {:else if typeof review?.skill === 'number' && !review.lucky}
      <b class="skill">{t('result.skill', { skill: review.skill })}</b>
    {/if}
  {/snippet}

  {#if isHeld}<p>{t('class.run.held')}</p>
  {:else if game}
    {#if review?.stars}<p class="visually-hidden">{t('app.stars', { count: review.stars })}</p>{/if}
    <p class="row">
      {#if game.secret !== null}<b>{t('game.reveal', { secret: game.secret })}</b>{/if}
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
  .lucky {
    display: flex;
    color: var(--accent);
    font-size: var(--font-huge);
  }
  .skill {
    font-size: var(--font-small);
  }
  /* As tall as a win, so that the button beside it stays put. */
  .waiting {
    align-content: center;
    min-height: 7.1rem;
  }
</style>
