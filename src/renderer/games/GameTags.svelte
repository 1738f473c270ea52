<script lang="ts">
  import type { GameView } from '../../shared/views/play'
  import { whole } from '../words/numbers'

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
    1 to {whole(game.bound)}{game.origin.help ? '' : ', without help'}. It is listed in Statistics, but not
    counted.
  </p>
{/if}

<style>
  p {
    text-align: center;
  }
</style>
