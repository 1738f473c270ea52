<script lang="ts">
  import Ladder from './Ladder.svelte'
  import { opened } from './opened.svelte'
  import PuzzlePage from './PuzzlePage.svelte'

  const puzzle = $derived(opened.puzzle)
</script>

{#if puzzle}
  {#key puzzle}<PuzzlePage {puzzle} />{/key}
{:else}
  <Ladder />
{/if}
