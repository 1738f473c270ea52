<script lang="ts">
  import type { GameView } from '../../shared/views/table'

  interface Props {
    game: GameView | null
  }
  const { game }: Props = $props()
</script>

{#if game?.devious}
  <p class="note"><span class="tag">Devious chooser</span> I keep changing my number, but I never lie.</p>
{:else if game?.origin.kind === 'code'}
  <p class="note">
    <span class="tag">From a code</span>
    {game.origin.help ? 'It is listed in Statistics, but not counted.' : 'This one is played without help.'}
  </p>
{/if}

<style>
  p {
    text-align: center;
  }
</style>
