<script lang="ts">
  import type { PuzzlesPage } from '../../shared/views/puzzles'
  import Ladder from './Ladder.svelte'
  import PuzzlePage from './PuzzlePage.svelte'

  const { page }: { page: PuzzlesPage } = $props()
</script>

{#if page.kind === 'puzzle'}
  <!-- Endless stays one page, so that its menu keeps the focus. -->
  {#key page.puzzle.endless ? 'endless' : page.puzzle.id}<PuzzlePage view={page.puzzle} />{/key}
{:else}
  <Ladder {...page} />
{/if}
