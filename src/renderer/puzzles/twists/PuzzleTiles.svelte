<script lang="ts">
  import MoveLeft from 'lucide-static/icons/move-left.svg'
  import MoveRight from 'lucide-static/icons/move-right.svg'
  import type { Snippet } from 'svelte'
  import { t } from '../../../shared/messages'
  import type { Clue, PuzzleTurn } from '../../../shared/puzzles'
  import type { PuzzleStep, PuzzleView } from '../../../shared/views/puzzles'
  import type { Band } from '../../../shared/vocabulary'
  import TileBoard, { type TileFace } from '../../picture/TileBoard.svelte'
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
  const HEATS: Partial<Record<Clue, Band>> = { warmer: 'very-warm', colder: 'very-cold' }

  const rows = $derived(Math.ceil(level.bound / LONGEST_ROW))
  const replies = $derived(new Map(told.map(({ guess, reply }) => [guess, reply])))
  const isCaptioned = $derived(level.bound <= MOST_CAPTIONED)

  function heatOf(reply: Clue | undefined): Band | undefined {
    return reply && (isBand(reply) ? reply : HEATS[reply])
  }

  function faceOf(number: number): TileFace {
    const reply = replies.get(number)
    if (reply === 'correct') return { look: 'tried', title: replyWord(reply), reply }
    if (possible.includes(number)) {
      const would = sorting.find(({ fitting }) => fitting.includes(number))?.reply
      return { look: 'possible', title: t('puzzles.possible'), reply: heatOf(would) }
    }
    if (reply) return { look: 'tried', title: replyWord(reply), reply: heatOf(reply) }
    return level.among && !level.among.includes(number)
      ? { look: 'absent', title: t('puzzles.absent') }
      : { look: 'ruled-out', title: t('picture.ruledOut') }
  }
</script>

<div
  class={['tiles', { single: rows === 1, captioned: isCaptioned }]}
  dir="ltr"
  style:--across={Math.ceil(level.bound / rows)}
  style:--rows={rows}
>
  {#if over}<div class="over" aria-hidden="true">{@render over()}</div>{/if}
  <TileBoard
    range={[1, level.bound]}
    {faceOf}
    marked={remark?.kind === 'hint' ? remark.guess : null}
    onguess={ending ? undefined : onguess}
    {onaim}
  >
    {#snippet children(number)}
      {const reply = $derived(possible.includes(number) ? undefined : replies.get(number))}
      {#if mark}<span class="mark" aria-hidden="true">{@render mark(number)}</span>{/if}
      {#if reply && reply !== 'wrong' && reply !== 'correct' && !isBand(reply)}
        <span class="caption" aria-hidden="true">
          {#if reply === 'high'}<MoveLeft />{/if}
          <bdi>{replyWord(reply)}</bdi>
          {#if reply === 'low'}<MoveRight />{/if}
        </span>
      {/if}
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
    --gap: min(0.45rem, 4cqi / var(--across));
    --height: min(3.6rem, 12.5rem / var(--rows));
    position: relative;
    width: min(100%, var(--across) * 5.2rem);
    margin-inline: auto;
  }
  .single {
    margin-block: var(--space-2) var(--space-3);
    --height: clamp(3.8rem, 130cqi / var(--across), 6.2rem);
  }
  .captioned {
    padding-bottom: 1.7rem;
  }
  .over {
    position: relative;
    height: 2.4rem;
    /* So that each tile has an equal share, with its middle at the middle of that. */
    margin-inline: calc(var(--gap) / -2 + 1px);
    pointer-events: none;
  }
  .tiles > :global(div[role='toolbar']) {
    --heat-size: min(0.9rem, 17cqi / var(--across));
    grid-auto-rows: var(--height);
    grid-template-columns: repeat(var(--across), minmax(0, 1fr));
    gap: max(var(--gap), var(--space-2)) var(--gap);
    align-items: stretch;
    font-size: clamp(var(--font-body), 40cqi / var(--across), var(--font-heading));
  }
  .tiles :global([role='toolbar'] button) {
    --heat-size: inherit;
    position: relative;
    gap: var(--space-1);
    height: auto;
    /* Clear of the dock. */
    scroll-margin-block-end: 4.5rem;
    border-radius: min(var(--radius), 22cqi / var(--across));
  }
  .tiles :global([role='toolbar'] .possible:not([data-reply], .marked)) {
    border-color: color-mix(in srgb, var(--accent) 45%, transparent);
  }
  .tiles :global([role='toolbar'] .possible:not([data-reply]):hover) {
    border-color: var(--text);
  }
  .tiles :global([role='toolbar'] button[data-reply]:not(.marked)) {
    background: var(--heat);
    color: var(--on-heat, #15161a);
  }
  /* A reply that is only previewed must not look like one that was given. */
  .tiles :global([role='toolbar'] .possible[data-reply]:not(.marked)) {
    border: 0.14rem dashed;
  }
  .tiles :global([role='toolbar'] .tried:not([data-reply], .marked)) {
    background: var(--text);
    color: var(--card);
  }
  .tiles :global([role='toolbar'] :is(.ruled-out, .absent):not(.marked)) {
    border-width: calc(var(--height) * 0.1) min(0.4rem, 6cqi / var(--across));
    border-color: transparent;
    border-radius: min(1rem, 30cqi / var(--across)) / calc(var(--height) * 0.19);
    box-shadow: none;
    color: var(--muted);
    font-size: max(var(--font-small), 0.75em);
    font-weight: 600;
  }
  .tiles :global([role='toolbar'] .absent:not(.marked)) {
    background: none;
  }
  .tiles :global([role='toolbar'] :is(.ruled-out, .absent):not(.marked):hover) {
    background: var(--line) padding-box;
    color: var(--text);
  }
  /* Here a number that is ruled out may be the best guess, so it stays in sight. */
  .tiles :global([role='toolbar'] button.ruled-out .figure) {
    visibility: visible;
  }
  .mark {
    display: flex;
    order: -1;
    font-size: 0.9em;
  }
  .caption {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-1);
    justify-content: center;
    font-size: var(--font-small);
    white-space: normal;
  }
  .tiles:not(.captioned) bdi {
    display: none;
  }
  @media (height < 40rem) {
    .tiles {
      --height: min(2.7rem, 11rem / var(--rows));
    }
    .single {
      --height: 3.8rem;
      margin-block: 0;
    }
  }
  @container page (width >= 38rem) {
    .captioned .caption {
      position: absolute;
      inset: calc(100% + 0.35rem) 0 auto;
      color: var(--text);
    }
  }
  @container page (width < 38rem) {
    .tiles > :global(div[role='toolbar']) {
      --heat-size: 0.5rem;
      grid-auto-rows: 3.2rem;
      grid-template-columns: repeat(auto-fit, minmax(2.4rem, 1fr));
      gap: var(--space-2);
    }
    .over,
    bdi {
      display: none;
    }
  }
  @media (forced-colors: active) {
    .tiles :global([role='toolbar'] :is(.ruled-out, .absent):not(.marked)) {
      border-color: Canvas;
    }
  }
</style>
