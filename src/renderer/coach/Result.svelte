<script lang="ts">
  import { call } from '../client.svelte'
  import CopyButton from '../controls/CopyButton.svelte'
  import { NO_COACH } from '../words/hint'
  import { adviceOf, summaryOf, verdictOf } from '../words/review'
  import Method from './Method.svelte'
  import ReviewTable from './ReviewTable.svelte'
  import Sum from './Sum.svelte'

  interface Props {
    id: string
  }
  const props: Props = $props()
  // Derived, so that a new view of the same game does not ask for its review again.
  const id = $derived(props.id)
</script>

{#await call('review', id)}
  <p class="note">The coach is looking at your game…</p>
{:then result}
  {#if result}
    {const { game, review } = $derived(result)}
    {#if review}
      <Sum {review} hinted={game.hinted} />
      <p><b>{verdictOf(review)}</b> {adviceOf(review)}</p>
      <ReviewTable {game} {review} />
      <Method measure={review.measure} />
    {:else}
      <p class="note">{game.coached ? 'There is no guess to review.' : NO_COACH}</p>
    {/if}
    {#if game.origin.kind !== 'retry'}
      <div class="row spread">
        <p class="note">
          {#if game.code}Others can play this game with the code <b class="code">{game.code}</b>{/if}
        </p>
        <CopyButton label="Copy result" text={summaryOf(game, review)} />
      </div>
    {/if}
  {/if}
{:catch}
  <p class="problem">The coach could not review this game.</p>
{/await}

<style>
  .code {
    color: var(--text);
    white-space: nowrap;
    user-select: all;
  }
</style>
