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
  }
  const { play, game, next }: Props = $props()
  const { id, turns, canHint } = $derived(game)
  const { rules } = $derived(MODE_FACTS[game.mode])
  const marked = $derived(game.outcome === 'won' ? null : game.secret)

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
  <!-- Temperatures mean most beside the number that they were leading to. -->
  {#if rules === 'hot-cold' && turns.length > 0}
    {#await whenIdle() then}
      <div class="card">
        <Picture {...game} {rules} possible={null} bands={play.bands} {marked} onguess={guess} />
      </div>
    {/await}
  {/if}
{/if}
