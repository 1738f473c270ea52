<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { GameView, PlayView } from '../../shared/views/play'
  import Result from '../coach/Result.svelte'
  import Picture from '../picture/Picture.svelte'
  import { call } from '../client.svelte'
  import Playing from './Playing.svelte'

  interface Props {
    play: PlayView
    game: GameView
    next?: Snippet
  }
  const { play, game, next }: Props = $props()
  const { bound, turns } = $derived(game)
</script>

{#if game.outcome === null}
  <Playing {play} {game} />
{:else}
  <Result id={game.id} {next} celebrate />
  <!-- Temperatures mean most beside the number that they were leading to. -->
  {#if game.mode === 'hot-cold' && turns.length > 0}
    <div class="card">
      <Picture
        rules="hot-cold"
        {bound}
        {turns}
        possible={null}
        bands={play.bands}
        marked={game.outcome === 'won' ? null : game.secret}
        onguess={(number) => call('guess', { game: play.game?.id ?? null, text: String(number) })}
      />
    </div>
  {/if}
{/if}
