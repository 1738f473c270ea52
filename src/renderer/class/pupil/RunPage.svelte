<script lang="ts">
  import type { PupilPage } from '../../../shared/views/class'
  import { playSoundOf } from '../../games/sounds'
  import RunCard from './RunCard.svelte'
  import SetGame from './SetGame.svelte'

  const { page }: { page: Exclude<PupilPage, { kind: 'join' }> } = $props()

  // The last game gives way to the card as it ends, so its sound is played here.
  let wasPlaying = false
  $effect(() => {
    const ending = wasPlaying && page.kind === 'run' && page.lastGame?.announcements
    wasPlaying = page.kind === 'game'
    if (ending) playSoundOf(ending)
  })
</script>

{#if page.kind === 'game'}<SetGame {...page} />{:else}<RunCard {...page} />{/if}
