<!-- @component Asks the coach about a finished game, and shows its result and its review. -->
<script lang="ts">
  import Clover from 'lucide-static/icons/clover.svg'
  import Flag from 'lucide-static/icons/flag.svg'
  import ListChecks from 'lucide-static/icons/list-checks.svg'
  import Trophy from 'lucide-static/icons/trophy.svg'
  import { tick, type Snippet } from 'svelte'
  import { LESSON_FOR_ADVICE } from '../../shared/learn'
  import { t } from '../../shared/messages'
  import { formatNumber } from '../../shared/messages/format'
  import type { GameView } from '../../shared/views/play'
  import { app, call } from '../client.svelte'
  import CopyButton from '../controls/CopyButton.svelte'
  import ResultPanel from '../controls/ResultPanel.svelte'
  import Stars from '../controls/Stars.svelte'
  import Loaded from '../failure/Loaded.svelte'
  import { fetched } from '../fetched.svelte'
  import { giveFocus } from '../focus'
  import { whenIdle } from '../idle'
  import LessonLink from '../learn/LessonLink.svelte'
  import Tile from '../picture/Tile.svelte'
  import { adviceOf, headlineOf } from '../words/review'
  import { summaryOf } from '../words/share'
  import NextChallenge from './NextChallenge.svelte'
  import Review from './Review.svelte'

  interface Props {
    id: string
    /** The game, if it has only just ended. A win is then celebrated without waiting for the coach. */
    justEnded?: GameView
    next?: Snippet
    isPersonalBest?: boolean
  }
  const { justEnded, next, isPersonalBest = false, ...props }: Props = $props()
  // Derived, so that a new view of the same game does not ask for its review again.
  const id = $derived(props.id)

  /** Young children play up to here, so a win fills the page, and the figures wait until they are asked for. */
  const LARGEST_SMALL_BOUND = 20
  const isFolded = $derived(
    justEnded !== undefined && justEnded.bound <= LARGEST_SMALL_BOUND && !app.view.settings.showsSmallReviews,
  )

  const answer = fetched((send) => {
    const asked = id
    return whenIdle().then(() => send('review', asked))
  })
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

  let reviewCard = $state<HTMLElement | null>(null)
  async function unfold(): Promise<void> {
    await call('changeSettings', { showsSmallReviews: true })
    await tick()
    giveFocus(reviewCard)
  }
</script>

{#snippet codeLine(code?: string | null)}
  {#if code}<p class="note far">{t('result.code')} <bdi translate="no">{code}</bdi></p>{/if}
{/snippet}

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
      {#if review?.lucky}<span class="earned inline"><Clover /></span>
      {:else if review?.stars}
        <span class="earned inline"><Stars count={review.stars} {celebrate} onlyEarned={isFolded} /></span>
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
    {#if game?.code}
      <CopyButton label={t('result.copy')} text={summaryOf(game, review ?? null)} look="quiet" />
    {/if}
  {/snippet}
</ResultPanel>

{#if isFolded}
  <div class="row folded">
    {#if review}
      <button class="quiet" onclick={unfold}><ListChecks />{t('result.openReview')}</button>
      {@render codeLine(game?.code)}
    {/if}
  </div>
{:else if game && review}
  <div class="card" tabindex="-1" bind:this={reviewCard}>
    <Review {game} {review} onretry={(row) => call('retry', { game: id, row })} />
    {@render codeLine(game.code)}
  </div>
{/if}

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
  .folded {
    min-height: 2.1rem;
    margin-block: -0.4rem -0.3rem;
  }
  bdi {
    color: var(--text);
    font-weight: 800;
    white-space: nowrap;
    user-select: all;
  }
</style>
