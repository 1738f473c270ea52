<script lang="ts">
  import Clover from 'lucide-static/icons/clover.svg'
  import Flag from 'lucide-static/icons/flag.svg'
  import Trophy from 'lucide-static/icons/trophy.svg'
  import type { Snippet } from 'svelte'
  import type { Result } from '../../shared/contract'
  import { LESSON_FOR_ADVICE } from '../../shared/learn'
  import { t } from '../../shared/messages'
  import CopyButton from '../controls/CopyButton.svelte'
  import Stars from '../controls/Stars.svelte'
  import Loaded from '../failure/Loaded.svelte'
  import type { Fetched } from '../fetched.svelte'
  import LessonLink from '../learn/LessonLink.svelte'
  import { adviceOf, headlineOf } from '../words/review'
  import { summaryOf } from '../words/share'
  import Confetti from './Confetti.svelte'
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
  const isWon = $derived(game?.outcome === 'won')
  // A set, a retry and the Daily each have a next step of their own.
  const isReadyForMore = $derived(
    celebrate && review?.stars === 3 && (game?.source.kind === 'ordinary' || game?.source.kind === 'code'),
  )
</script>

<section class={['card', { won: isWon }]} aria-label={t('result.label')}>
  <div class="badge">
    {#if isWon}<Confetti {celebrate} />{/if}
    {#if review?.lucky}
      <span class="emblem lucky"><Clover /></span>
    {:else if review?.stars}
      <span class="emblem"><Stars count={review.stars} {celebrate} /></span>
    {:else if game && !isWon}
      <span class="emblem flag"><Flag /></span>
    {/if}
    {#if game?.hinted}
      <b>{t('game.hinted')}</b>
    {:else if typeof review?.skill === 'number' && !review.lucky}
      <b>{t('result.skill', { skill: review.skill })}</b>
    {/if}
  </div>

  <div class="words" aria-live="polite">
    {#if answer.current?.isHeld}<p>{t('class.run.held')}</p>
    {:else if game}
      <section>
        <h2>{review ? headlineOf(review) : t('coach.headline.given-up', { count: 0 })}</h2>
        {#if review?.stars}<p class="visually-hidden">{t('app.stars', { count: review.stars })}</p>{/if}
        <p class="row facts">
          {#if game.secret !== null}<b>{t('game.reveal', { secret: game.secret })}</b>{/if}
          {#if isPersonalBest}<span class="tag" data-tone="violet"><Trophy /> {t('result.best')}</span>{/if}
        </p>
        <p>{review ? adviceOf(review) : t('result.noGuess')}</p>
        {#if isReadyForMore}<NextChallenge />{:else if lesson}<LessonLink {lesson} />{/if}
      </section>
    {:else if answer.hasFailed || answer.current === null}
      <Loaded from={answer}><p class="problem">{t('result.failed')}</p></Loaded>
    {:else}
      <p class="note" aria-hidden="true">{t('result.waiting')}</p>
    {/if}
  </div>

  <div class="actions" role="toolbar" aria-label={t('game.next')}>
    {@render next?.()}
    {#if game?.code}
      <CopyButton label={t('result.copy')} text={summaryOf(game, review ?? null)} look="quiet" />
    {/if}
  </div>
</section>

<style>
  .card {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-3);
    align-content: stretch;
    justify-content: center;
    min-height: 8rem;
    padding: 0;
  }
  .won {
    background: linear-gradient(100deg, var(--gold-tint), transparent 55%) border-box var(--card);
  }
  .card > div {
    display: grid;
    align-content: center;
    padding-block: var(--space-3);
  }
  .badge {
    position: relative;
    flex: 0 1 10rem;
    gap: var(--space-1);
    justify-items: center;
    font-size: var(--font-small);
  }
  .emblem {
    display: flex;
    color: var(--muted);
    font-size: var(--font-display);
  }
  .flag {
    --icon-line: 1.6;
  }
  .lucky {
    color: var(--accent);
    font-size: var(--font-huge);
  }
  .words {
    flex: 1 1 15rem;
  }
  .words section {
    display: grid;
    gap: var(--space-1);
    justify-items: start;
    text-wrap: pretty;
  }
  h2 {
    font-size: var(--font-title);
    font-weight: 900;
    line-height: 1.15;
  }
  .facts {
    row-gap: var(--space-1);
  }
  .card > .actions {
    gap: var(--space-2);
    justify-items: center;
    max-width: min(100%, 17rem);
    padding-inline: var(--space-2) var(--space-5);
    text-align: center;
  }
  @container page (width < 38rem) {
    .card > .words {
      padding-inline: var(--space-4);
    }
  }
</style>
