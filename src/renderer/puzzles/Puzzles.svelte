<script lang="ts">
  import type { PuzzlesPage } from '../../shared/views/puzzles'
  import Ladder from './Ladder.svelte'
  import PuzzlePage from './PuzzlePage.svelte'

  interface Props {
    page: PuzzlesPage
  }
  const { page }: Props = $props()
</script>

{#if page.kind === 'puzzle'}
  {#key page.puzzle.id}<PuzzlePage view={page.puzzle} />{/key}
{:else}
  <Ladder />
{/if}
