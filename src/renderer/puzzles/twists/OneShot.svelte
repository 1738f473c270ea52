<!-- @component A sight on the aimed tile, from which each possible number takes its temperature. -->
<script module lang="ts">
  import Crosshair from 'lucide-static/icons/crosshair.svg'
  import { t } from '../../../shared/messages'
  import type { PuzzleView } from '../../../shared/views/puzzles'
  import Bands from '../../picture/Bands.svelte'
  import type { StageState } from './twist'

  export { mark, under }

  export function legend({ puzzle }: PuzzleView): string {
    return t(puzzle.previewIsHint ? 'puzzles.bands.legend' : 'puzzles.bands.preview')
  }
</script>

{#snippet mark({ aim }: StageState, number: number)}
  {#if number === aim}<span class="pop inline"><Crosshair /></span>{/if}
{/snippet}

{#snippet under({ view }: StageState)}<Bands bands={view.bands} />{/snippet}
