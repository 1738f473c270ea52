<!-- @component Asks the coach about a finished game, and shows its result card and its review. -->
<script lang="ts">
  import ListChecks from 'lucide-static/icons/list-checks.svg'
  import { tick, type Snippet } from 'svelte'
  import { t } from '../../shared/messages'
  import type { GameView } from '../../shared/views/play'
  import { app, call } from '../client.svelte'
  import { fetched } from '../fetched.svelte'
  import { giveFocus } from '../focus'
  import { whenIdle } from '../idle'
  import ResultCard from './ResultCard.svelte'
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

  /** Young children play up to here, so the figures wait until they are asked for. */
  const LARGEST_SMALL_BOUND = 20
  const isFolded = $derived(
    justEnded !== undefined && justEnded.bound <= LARGEST_SMALL_BOUND && !app.view.settings.showsSmallReviews,
  )

  const answer = fetched((send) => {
    const asked = id
    return whenIdle().then(() => send('review', asked))
  })
  const result = $derived(answer.current)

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

<ResultCard {answer} {justEnded} {next} {isPersonalBest} {isFolded} />
{#if isFolded}
  <div class="row folded">
    {#if result?.review}
      <button class="quiet" onclick={unfold}><ListChecks />{t('result.openReview')}</button>
      {@render codeLine(result.game.code)}
    {/if}
  </div>
{:else if result?.review}
  <div class="card" tabindex="-1" bind:this={reviewCard}>
    <Review game={result.game} review={result.review} onretry={(row) => call('retry', { game: id, row })} />
    {@render codeLine(result.game.code)}
  </div>
{/if}

<style>
  .card {
    padding-block: var(--space-4) var(--space-3);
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
