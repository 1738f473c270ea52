<script lang="ts">
  import type { Snippet } from 'svelte'
  import { t } from '../../shared/messages'
  import { call } from '../client.svelte'
  import { fetched } from '../fetched.svelte'
  import { whenIdle } from '../idle'
  import ResultCard from './ResultCard.svelte'
  import Review from './Review.svelte'

  /** Asks the coach about a finished game, and shows its result card and its review. */
  interface Props {
    id: string
    next?: Snippet
    /** Whether the game has only just ended. */
    celebrate?: boolean
    isPersonalBest?: boolean
  }
  const { next, celebrate = false, isPersonalBest = false, ...props }: Props = $props()
  // Derived, so that a new view of the same game does not ask for its review again.
  const id = $derived(props.id)

  const answer = fetched((send) => {
    const asked = id
    return whenIdle().then(() => send('review', asked))
  })
  const result = $derived(answer.current)
</script>

<ResultCard {answer} {next} {celebrate} {isPersonalBest} />
{#if result?.review}
  {const game = $derived(result.game)}
  <div class="card">
    <Review {game} review={result.review} onretry={(row) => call('retry', { game: id, row })} />
    {#if game.code}
      <p class="note code">{t('result.code')} <bdi translate="no">{game.code}</bdi></p>
    {/if}
  </div>
{/if}

<style>
  .card {
    padding-block: var(--space-4) var(--space-3);
  }
  .code {
    text-align: end;
  }

  bdi {
    color: var(--text);
    font-weight: 800;
    white-space: nowrap;
    user-select: all;
  }
</style>
