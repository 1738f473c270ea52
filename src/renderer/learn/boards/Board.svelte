<script lang="ts">
  import type { SceneView } from '../../../shared/views/learn'
  import './boards.css'
  import Gaps from '../build/Gaps.svelte'
  import Ordering from '../build/Ordering.svelte'
  import Cards from './Cards.svelte'
  import Line from './Line.svelte'
  import Illustration from './Illustration.svelte'
  import Race from './Race.svelte'
  import Splits from './Splits.svelte'
  import Stepper from './Stepper.svelte'
  import Tree from './Tree.svelte'

  const { scene }: { scene: SceneView } = $props()
  const { board, canPick } = $derived(scene)
  const turn = $derived(scene.feedback?.turn)
</script>

{#if board.kind === 'cards'}<Cards {board} {canPick} {turn} />
{:else if board.kind === 'line'}<Line {board} {canPick} {turn} />
{:else if board.kind === 'splits'}<Splits {board} />
{:else if board.kind === 'race'}<Race {board} isAsking={scene.question !== undefined} />
{:else if board.kind === 'tree'}<Tree {board} {turn} />
{:else if board.kind === 'stepper'}<Stepper {board} {canPick} />
{:else if board.kind === 'build'}
  <div class="editor">
    {#if board.pieces.length > 0}<Ordering {board} isSolved={scene.result !== undefined} />
    {:else}{#key board.task}<Gaps {board} />{/key}{/if}
  </div>
{:else}<Illustration {board} />{/if}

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
