<!-- @component The tiles of a game. -->
<script lang="ts">
  import { t } from '../../shared/messages'
  import { contains, type Spans } from '../../shared/spans'
  import type { Mode, Span, Turn } from '../../shared/vocabulary'
  import { fullReply } from '../words/replies'
  import type { TileFace } from './Tile.svelte'
  import TileBoard from './TileBoard.svelte'

  interface Props {
    /** A hundred numbers at most. */
    range: Span
    /** Null leaves every tile face up. */
    possible: Spans | null
    fitAll?: Spans | null
    turns: readonly Turn[]
    mode?: Mode
    marked?: number | null
    /** Without it, the tiles are only a picture. */
    onguess?: (number: number) => void
  }
  const { range, possible, fitAll = null, turns, mode, marked = null, onguess }: Props = $props()

  const replies = $derived(new Map(turns.map(({ guess, reply }) => [guess, reply])))

  function faceOf(number: number): TileFace {
    const reply = replies.get(number)
    if (reply) return { look: reply === 'correct' ? 'found' : 'tried', title: fullReply(reply, mode), reply }
    if (!possible) return {}
    if (!contains(possible, number)) return { look: 'ruled-out', title: t('picture.ruledOut') }
    return fitAll && !contains(fitAll, number)
      ? { look: 'needs-lie', title: t('picture.needsLie') }
      : { look: 'possible' }
  }
</script>

<TileBoard {range} {faceOf} {marked} {onguess} fill />
