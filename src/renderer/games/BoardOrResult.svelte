<script lang="ts">
  import type { Snippet } from 'svelte'
  import { MODE_FACTS } from '../../shared/modes'
  import type { GameView, PlayView } from '../../shared/views/play'
  import { call } from '../client.svelte'
  import Result from '../coach/Result.svelte'
  import { fetched } from '../fetched.svelte'
  import { whenIdle } from '../idle'
  import Picture from '../picture/Picture.svelte'
  import Playing from './Playing.svelte'
  import UndoOffer from './UndoOffer.svelte'

  /** The picture of a game in progress, or the result of a finished one. */
  interface Props {
    play: PlayView
    game: GameView
    next?: Snippet
    /** Whether the picture stays, under the result. */
    keepsPicture: boolean
  }
  const { play, game, next, keepsPicture }: Props = $props()
  const { id, bound, turns, canHint } = $derived(game)
  const { rules } = $derived(MODE_FACTS[game.mode])

  // The coach works while the player thinks, so that a hint, a Devious reply and the review do not wait for its thread.
  const turnCount = $derived(turns.length)
  fetched(async (send) => {
    const [asked] = [id, turnCount]
    if (canHint) await whenIdle().then(() => send('prepareHint', asked))
  })

  function guess(number: number): void {
    void call('guess', { game: game.id, text: String(number) })
  }
</script>

{#if play.canUndo}<UndoOffer />{/if}
{#if game.outcome === null}
  <Playing {play} {game} onguess={guess} />
{:else}
  <Result id={game.id} justEnded={game} {next} isPersonalBest={play.isPersonalBest} />
  {#if keepsPicture && turns.length > 0}
    {#await whenIdle() then}
      <div class="card">
        <Picture
          {rules}
          {bound}
          {turns}
          possible={null}
          bands={play.bands}
          marked={game.outcome === 'won' ? null : game.secret}
          onguess={guess}
        />
      </div>
    {/await}
  {/if}
{/if}
