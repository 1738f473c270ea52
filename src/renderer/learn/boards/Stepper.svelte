<script lang="ts">
  import { untrack } from 'svelte'
  import type { StepperBoard } from '../../../shared/views/learn-code'
  import { t } from '../../../shared/messages'
  import { formatNumber } from '../../../shared/messages/format'
  import type { TileFace } from '../../picture/Tile.svelte'
  import TileBoard from '../../picture/TileBoard.svelte'
  import { learn } from '../state.svelte'

  import Listing from './Listing.svelte'
  import { onceFor, Playback } from './playback.svelte'
  import PlayControls from './PlayControls.svelte'
  import Trace from './Trace.svelte'

  const { board, canPick }: { board: StepperBoard; canPick: boolean } = $props()
  const { id, cards, absent, target, listings, frames } = $derived(board)
  const absentLabel = $props.id()

  /** A long run goes faster, so that trying a card never takes long. */
  const [FRAME_MS, LONGEST_RUN_MS] = [420, 3500]
  const newPlayback = (): Playback =>
    new Playback(frames.length - 1, () => Math.min(FRAME_MS, LONGEST_RUN_MS / frames.length))
  const playback = $derived(onceFor(id, newPlayback))
  $effect(() => {
    const run = playback
    if (run.last > 0) untrack(() => run.play())
  })

  const frame = $derived(frames[playback.frame] ?? frames[0])
  const listing = $derived(listings[learn.language])
  const line = $derived(
    (frame.statement && listing.find(({ statement }) => statement === frame.statement)?.text.trim()) ??
      t('learn.stepper.crashed'),
  )
  const MARKERS = [
    ['low', 'accent'],
    ['mid', 'gold'],
    ['high', 'violet'],
  ] as const

  /** A marker that has left the row points off the end that it left by. */
  function markerAt(index: number, name: (typeof MARKERS)[number][0]): string | null {
    const at = frame[name]
    if (at === null) return null
    if (at < 0) return index === 0 ? `‹ ${name}=${at}` : null
    if (at >= cards.length) return index === cards.length - 1 ? `${name}=${at} ›` : null
    return at === index ? name : null
  }

  function lookOf(index: number): TileFace['look'] {
    const { low, high, ending, result } = frame
    if (ending === 'found' && index === result) return 'found'
    if (ending && target !== null && index === cards.indexOf(target)) return 'flawed'
    if (low !== null && high !== null && (index < low || index > high)) return 'ruled-out'
    return 'possible'
  }

  function faceOf(index: number): TileFace {
    const [value = 0, look] = [cards[index], lookOf(index)]
    const name = t('learn.stepper.card', { value, index })
    const state = t('picture.ruledOut')
    return {
      value,
      look,
      name: look === 'ruled-out' ? t('learn.cards.named', { name, state }) : name,
      disabled: !canPick,
    }
  }
</script>

<div class="stepper">
  <div class="card row-of-cards">
    <p class="target">
      {#if target !== null}<code>target</code> <b>{formatNumber(target)}</b>{/if}
    </p>
    {#if cards.length === 0}
      <p class="empty note">{t('learn.stepper.empty')}</p>
    {:else}
      <TileBoard
        range={[0, cards.length - 1]}
        columns={cards.length}
        label={t('learn.cards.label')}
        {faceOf}
        marked={frame.ending ? null : frame.mid}
        focused={canPick ? 0 : null}
        onguess={(index) => learn.pick(index)}
      >
        {#snippet above(index)}
          <span class="markers">
            {#each MARKERS as [name, tone], row (name)}
              {const text = $derived(markerAt(index, name))}
              {#if text}<code
                  class="tag"
                  data-tone={tone}
                  style:grid-row={row + 1}
                  style:justify-self={text === name ? null : Number(frame[name]) < 0 ? 'start' : 'end'}
                >
                  {text}
                </code>{/if}
            {/each}
          </span>
        {/snippet}
        {#snippet below(index)}{formatNumber(index)}{/snippet}
      </TileBoard>
    {/if}
    {#if canPick && absent.length > 0}
      <div class="absent row centred" role="group" aria-labelledby={absentLabel}>
        <span id={absentLabel} class="note">{t('learn.stepper.absent')}</span>
        {#each absent as value, index (value)}
          <button class="small" onclick={() => learn.pick(cards.length + index)}>
            {formatNumber(value)}
          </button>
        {/each}
      </div>
    {/if}
  </div>

  <Listing {listing} statement={frame.statement} />
  <Trace {frame}>
    {#if playback.last > 0}
      <PlayControls
        {playback}
        small
        spoken={t('learn.stepper.spoken', { line, low: frame.low ?? 0, high: frame.high ?? 0 })}
      />
    {/if}
  </Trace>
</div>

<style>
  .row-of-cards {
    --tile-height: 2.6rem;
    --tile-width: 4.5rem;
    grid-area: cards;
    grid-template-columns: 3.6rem minmax(0, 1fr);
    row-gap: 0;
    align-items: center;
    padding-block: var(--space-2) var(--space-1);
  }
  .target {
    display: grid;
    font-size: var(--font-small);
    text-align: center;
  }
  .target b {
    border-radius: 0.6rem;
    background: var(--gold);
    color: var(--on-gold);
    font-size: var(--font-title);
  }
  .markers {
    display: flex;
    min-height: 1.6rem;
    align-items: start;
    font-size: var(--font-small);
    gap: var(--space-1);
  }
  .tag {
    padding: 0 var(--space-2);
  }
  .empty {
    padding: var(--space-4);
    border: 0.1rem dashed var(--edge);
    border-radius: var(--radius);
    margin-block: var(--space-3);
    text-align: center;
  }
  .absent {
    grid-column: 1 / -1;
    gap: var(--space-1) var(--space-2);
    padding-bottom: var(--space-1);
  }
  .absent button {
    border: 0.1rem dashed var(--accent);
    color: var(--accent);
  }
  .stepper {
    display: grid;
    flex: 1;
    grid-template: 'cards' 'listing' 'trace' 1fr / minmax(0, 1fr);
    gap: var(--space-3);
  }
  @container page (width < 22rem) {
    .row-of-cards {
      grid-template-columns: minmax(0, 1fr);
    }
    .markers {
      display: grid;
      grid-template: repeat(3, 1lh) / 100%;
      width: 100%;
      justify-items: center;
    }
  }
  @container page (width >= 44rem) {
    .stepper {
      grid-template: 'cards cards' 'listing trace' 1fr / minmax(0, 3fr) minmax(0, 2fr);
    }
    @media (height < 660px) {
      .stepper {
        /* The longest line of JavaScript needs 26rem. */
        grid-template: 'listing cards' 'listing trace' 1fr / minmax(min(26rem, 54%), 1fr) minmax(0, 1fr);
      }
      /* A marker is wider than these cards, so each has a row of its own. */
      .markers {
        display: grid;
        grid-template: repeat(3, 1rem) / 100%;
        width: 100%;
        gap: 0;
        justify-items: center;
        line-height: 1;
      }
      .row-of-cards {
        --tile-height: 2.1rem;
        grid-template-columns: 3.2rem minmax(0, 1fr);
        column-gap: var(--space-2);
        padding: var(--space-1) var(--space-3) 0;
      }
    }
  }
</style>
