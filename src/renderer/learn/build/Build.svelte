<script lang="ts">
  import type { BuildBoard } from '../../../shared/views/learn-code'
  import Gaps from './Gaps.svelte'
  import Ordering from './Ordering.svelte'

  interface Props {
    board: BuildBoard
    isSolved: boolean
  }
  const { board, isSolved }: Props = $props()
</script>

<div class="editor">
  {#if board.pieces.length > 0}<Ordering {board} {isSolved} />
  {:else}{#key board.task}<Gaps {board} />{/key}{/if}
</div>

<style>
  .editor {
    --code-row: 1.9rem;
    --indent: 1.1rem;
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
  }
  @container page (width >= 44rem) {
    .editor {
      grid-template-columns: minmax(0, 11fr) minmax(0, 9fr);
    }
  }
  @media (height < 660px) {
    .editor {
      --code-row: max(1.6rem, 1.6rem + (100vh - 34rem) / 22);
    }
  }
</style>
