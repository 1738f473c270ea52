<script lang="ts">
  import type { SceneView } from '../../../shared/views/learn'
  import './boards.css'
  import Gaps from '../code/Gaps.svelte'
  import Ordering from '../code/Ordering.svelte'
  import Stepper from '../code/Stepper.svelte'
  import Cards from './Cards.svelte'
  import Line from './Line.svelte'
  import Illustration from './Illustration.svelte'
  import Race from './Race.svelte'
  import Splits from './Splits.svelte'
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
{:else if board.kind === 'picture'}<Illustration {board} />
{:else if board.pieces.length > 0}<Ordering {board} isSolved={scene.result !== undefined} />
{:else}{#key board.task}<Gaps {board} />{/key}{/if}
