<script lang="ts">
  import { t } from '../../shared/messages'
  import type { Clue } from '../../shared/puzzles'
  import type { Reply } from '../../shared/vocabulary'
  import type { TileFace } from '../picture/Tile.svelte'
  import TileBoard from '../picture/TileBoard.svelte'
  import { isBand } from '../words/replies'
  import { numbersText, replyWord } from './words'
  import { partsOf } from './twists'
  import { MOST_CAPTIONED, type StageState } from './twists/twist'

  interface Props {
    stage: StageState
    onaim: (number: number | null) => void
    onguess: (number: number) => void
  }
  const { stage, onaim, onguess }: Props = $props()
  const { view, aim } = $derived(stage)
  const { puzzle, steps, possible, sortings, remark, ending } = $derived(view)
  const told = $derived(partsOf(puzzle, 'told')[0]?.(view) ?? steps)
  const among = $derived(partsOf(puzzle, 'usesEveryTile').length > 0 ? undefined : puzzle.among)
  /** How the aimed guess would sort the possible numbers. */
  const sorting = $derived((aim && sortings[aim - 1]) || [])

  const LONGEST_ROW = 21
  const DRAWN_AS: Partial<Record<Clue, Reply>> = {
    low: 'low',
    high: 'high',
    warmer: 'very-warm',
    colder: 'very-cold',
  }

  const rows = $derived(Math.ceil(puzzle.bound / LONGEST_ROW))
  const replies = $derived(new Map(told.map(({ guess, reply }) => [guess, reply])))
  const columns = $derived(Math.ceil(puzzle.bound / rows))

  const drawn = (reply?: Clue): Reply | undefined => reply && (isBand(reply) ? reply : DRAWN_AS[reply])

  function faceOf(number: number): TileFace {
    const face = plainFaceOf(number)
    const price = puzzle.priceTags?.[number - 1]
    if (!price) return face
    const state = (face.look === 'tried' || face.look === 'found') && face.title
    const name = state
      ? t('puzzles.price-tags.triedTile', { number, price, state })
      : t('puzzles.price-tags.tile', { number, price })
    return { ...face, name }
  }

  function plainFaceOf(number: number): TileFace {
    const reply = replies.get(number)
    if (reply === 'correct') return { look: 'found', title: replyWord(reply) }
    if (possible.includes(number)) {
      const would = sorting.find(({ fitting }) => fitting.includes(number))?.reply
      return { look: 'possible', title: t('puzzles.possible'), reply: drawn(would) }
    }
    if (reply) return { look: 'tried', title: replyWord(reply), reply: drawn(reply) }
    return among && !among.includes(number)
      ? { look: 'absent', title: t('puzzles.absent') }
      : { look: 'ruled-out', title: t('picture.ruledOut') }
  }
</script>

{#snippet caption(number: number)}
  {const reply = $derived(possible.includes(number) ? undefined : replies.get(number))}
  {const isTold = $derived(reply && reply !== 'wrong' && reply !== 'correct' && !isBand(reply))}
  <span class="caption">
    {#each partsOf(puzzle, 'label') as label (label)}{@render label(stage, number)}{/each}
    <bdi>{reply && isTold ? replyWord(reply) : ''}</bdi>
  </span>
{/snippet}

<div class={['tiles', { single: rows === 1 }]} dir="ltr" style:--across={columns} style:--rows={rows}>
  {#each partsOf(puzzle, 'over') as over (over)}<div class="over" aria-hidden="true">
      {@render over(stage)}
    </div>{/each}
  <TileBoard
    range={[1, puzzle.bound]}
    {faceOf}
    {columns}
    marked={remark?.kind === 'hint' ? remark.guess : null}
    onguess={ending ? undefined : onguess}
    {onaim}
    below={puzzle.bound <= MOST_CAPTIONED ? caption : undefined}
  >
    {#snippet children(number)}
      {#each partsOf(puzzle, 'mark') as mark (mark)}<span class="mark inline" aria-hidden="true">
          {@render mark(stage, number)}
        </span>{/each}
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
  .caption {
    display: grid;
    justify-items: center;
  }
  bdi {
    min-height: 1lh;
  }
  .mark {
    --icon-size: 1.1em;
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
      --tile-height: 2.2rem;
    }
    .single {
      --tile-height: 3.2rem;
    }
    .over,
    bdi {
      display: none;
    }
  }
</style>
