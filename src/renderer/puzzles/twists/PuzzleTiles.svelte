<script lang="ts">
  import type { Snippet } from 'svelte'
  import { t } from '../../../shared/messages'
  import type { Clue, PuzzleTurn } from '../../../shared/puzzles'
  import type { PuzzleStep, PuzzleView } from '../../../shared/views/puzzles'
  import type { Reply } from '../../../shared/vocabulary'
  import type { TileFace } from '../../picture/Tile.svelte'
  import TileBoard from '../../picture/TileBoard.svelte'
  import { isBand, numbersText, replyWord } from '../words'
  import { MOST_CAPTIONED } from './twist'

  interface Props {
    view: PuzzleView
    told: readonly PuzzleTurn[]
    /** How the aimed guess would sort the possible numbers. */
    sorting?: readonly PuzzleStep[]
    onaim: (number: number | null) => void
    onguess: (number: number) => void
    over?: Snippet
    mark?: Snippet<[number]>
  }
  const { view, told, sorting = [], onaim, onguess, over, mark }: Props = $props()
  const { level, possible, remark, ending } = $derived(view)

  const LONGEST_ROW = 21
  const DRAWN_AS: Partial<Record<Clue, Reply>> = {
    low: 'low',
    high: 'high',
    warmer: 'very-warm',
    colder: 'very-cold',
  }

  const rows = $derived(Math.ceil(level.bound / LONGEST_ROW))
  const replies = $derived(new Map(told.map(({ guess, reply }) => [guess, reply])))
  const columns = $derived(Math.ceil(level.bound / rows))

  function drawn(reply: Clue | undefined): Reply | undefined {
    return reply && (isBand(reply) ? reply : DRAWN_AS[reply])
  }

  function faceOf(number: number): TileFace {
    const reply = replies.get(number)
    if (reply === 'correct') return { look: 'found', title: replyWord(reply) }
    if (possible.includes(number)) {
      const would = sorting.find(({ fitting }) => fitting.includes(number))?.reply
      return { look: 'possible', title: t('puzzles.possible'), reply: drawn(would) }
    }
    if (reply) return { look: 'tried', title: replyWord(reply), reply: drawn(reply) }
    return level.among && !level.among.includes(number)
      ? { look: 'absent', title: t('puzzles.absent') }
      : { look: 'ruled-out', title: t('picture.ruledOut') }
  }
</script>

{#snippet caption(number: number)}
  {const reply = $derived(possible.includes(number) ? undefined : replies.get(number))}
  {#if reply && reply !== 'wrong' && reply !== 'correct' && !isBand(reply)}<bdi>{replyWord(reply)}</bdi>{/if}
{/snippet}

<div class={['tiles', { single: rows === 1 }]} dir="ltr" style:--across={columns} style:--rows={rows}>
  {#if over}<div class="over" aria-hidden="true">{@render over()}</div>{/if}
  <TileBoard
    range={[1, level.bound]}
    {faceOf}
    {columns}
    marked={remark?.kind === 'hint' ? remark.guess : null}
    onguess={ending ? undefined : onguess}
    {onaim}
    below={level.bound <= MOST_CAPTIONED ? caption : undefined}
  >
    {#snippet children(number)}
      {#if mark}<span class="mark" aria-hidden="true">{@render mark(number)}</span>{/if}
    {/snippet}
  </TileBoard>
</div>

<p class="visually-hidden" aria-live="polite">
  {#each sorting as { reply, fitting } (reply)}
    <span>{t('puzzles.sorting', { reply: replyWord(reply), numbers: numbersText(fitting) })}. </span>
  {/each}
</p>

<style>
  .tiles {
    --tile-height: min(3.6rem, 12.5rem / var(--rows));
    width: min(100%, var(--across) * 5.2rem);
    margin-inline: auto;
  }
  .single {
    --tile-height: clamp(3.8rem, 130cqi / var(--across), 6.2rem);
  }
  .over {
    position: relative;
    height: 2.4rem;
    /* So that each tile has an equal share, with its middle at the middle of that. */
    margin-inline: calc(min(var(--space-3), 7cqi / var(--across)) / -2 + 1px);
    pointer-events: none;
  }
  .mark {
    --icon-size: 1.1em;
    display: flex;
  }

  @media (height < 40rem) {
    .tiles {
      --tile-height: min(2.7rem, 11rem / var(--rows));
    }
    .single {
      --tile-height: 3.8rem;
    }
  }
  @container page (width < 38rem) {
    .tiles {
      --tile-height: 3.2rem;
    }
    .over,
    bdi {
      display: none;
    }
  }
</style>
