<script lang="ts">
  import type { StepperBoard } from '../../../shared/views/learn-code'
  import { t } from '../../../shared/messages'
  import { formatNumber } from '../../../shared/messages/format'
  import CopyButton from '../../controls/CopyButton.svelte'
  import type { TileFace } from '../../picture/Tile.svelte'
  import TileBoard from '../../picture/TileBoard.svelte'
  import Playback from '../boards/Playback.svelte'
  import { learn } from '../state.svelte'
  import CodeBoard from './CodeBoard.svelte'
  import { lineText, sourceOf } from './listings'
  import Trace from './Trace.svelte'

  const { board, canPick }: { board: StepperBoard; canPick: boolean } = $props()
  const { id, cards, absent, target, program, frames } = $derived(board)
  const absentLabel = $props.id()

  /** A long run goes faster, so that trying a card never takes long. */
  const [FRAME_MS, LONGEST_RUN_MS] = [420, 3500]
  let shown = $state(0)
  const frame = $derived(frames[shown] ?? frames[0])
  const { statement, low, high, ending } = $derived(frame)
  const line = $derived(
    statement ? lineText({ statement, fills: program.fills }, learn.language) : t('learn.stepper.crashed'),
  )
  const TONES = { low: 'accent', mid: 'gold', high: 'violet' }
  type Marker = keyof typeof TONES

  /** A marker that has left the row points off the end that it left by. */
  function markerAt(index: number, name: Marker): string | null {
    const at = frame[name]
    if (at === null) return null
    if (at < 0) return index === 0 ? `‹ ${name}=${at}` : null
    if (at >= cards.length) return index === cards.length - 1 ? `${name}=${at} ›` : null
    return at === index ? name : null
  }

  /** Markers that are wider than their card must not hang over an end of the row. */
  const sideOf = (index: number): string =>
    index === 0 ? 'start' : index < cards.length - 1 ? 'center' : 'end'

  function lookOf(index: number): TileFace['look'] {
    if (ending === 'found' && index === frame.result) return 'found'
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

{#snippet markers(index: number, names: Marker[])}
  <span class="markers inline tight" style:--side={sideOf(index)}>
    {#each names as name (name)}
      {const text = $derived(markerAt(index, name))}
      {#if text}<code class="tag" data-tone={TONES[name]}>{text}</code>{/if}
    {/each}
  </span>
{/snippet}

<div class="card row centred">
  <p class="target">
    <code>target</code> <b class="golden">{target === null ? '?' : formatNumber(target)}</b>
  </p>
  <div class="cards">
    {#if cards.length === 0}
      <p class="callout row centred muted">{t('learn.stepper.empty')}</p>
    {:else}
      <TileBoard
        range={[0, cards.length - 1]}
        columns={cards.length}
        label={t('learn.cards.label')}
        {faceOf}
        marked={ending ? null : frame.mid}
        focused={canPick ? 0 : null}
        onguess={(index) => learn.pick(index)}
      >
        {#snippet above(index)}{@render markers(index, ['low', 'high'])}{/snippet}
        <!-- In place of its index. Three markers in a row would cover each other as a search closes in. -->
        {#snippet below(index)}
          {#if markerAt(index, 'mid')}{@render markers(index, ['mid'])}{:else}{formatNumber(index)}{/if}
        {/snippet}
      </TileBoard>
    {/if}
  </div>
  {#if canPick && absent.length > 0}
    <div class="absent row centred snug" role="group" aria-labelledby={absentLabel}>
      <span id={absentLabel} class="note">{t('learn.stepper.absent')}</span>
      {#each absent as value, index (value)}
        <button class="small" onclick={() => learn.pick(cards.length + index)}>{formatNumber(value)}</button>
      {/each}
    </div>
  {/if}
</div>

<CodeBoard {program} marked={statement}>
  {#snippet footer()}
    <div class="copy">
      <CopyButton label={t('learn.stepper.copy')} text={sourceOf(program, learn.language)} look="quiet" />
    </div>
  {/snippet}
  <Trace {frame} />
  {#if frames.length > 1}
    {#key id}
      <Playback
        bind:frame={shown}
        last={frames.length - 1}
        durationOf={() => Math.min(FRAME_MS, LONGEST_RUN_MS / frames.length)}
        autoplay
        spoken={t('learn.stepper.spoken', { line, low: low ?? 0, high: high ?? 0 })}
      />
    {/key}
  {/if}
</CodeBoard>

<style>
  .card {
    --tile-height: clamp(2.1rem, 6vh, 2.6rem);
    --tile-width: 4.5rem;
    row-gap: 0;
    padding-block: var(--space-2);
  }
  .cards {
    flex: 1 1 18rem;
    min-width: 0;
  }
  .target {
    display: grid;
    font-size: var(--font-small);
    text-align: center;
  }
  .target b {
    font-size: var(--font-title);
  }
  .markers {
    align-items: start;
    justify-content: var(--side);
    width: 100%;
    min-height: 1lh;
    font-size: var(--font-small);
  }
  .tag {
    flex: 1 0 auto;
    padding: 0 var(--space-1);
    border: 0;
    text-align: center;
  }
  .absent {
    margin-inline-start: var(--space-3);
  }
  .absent button {
    border: 0.1rem dashed var(--accent);
    color: var(--accent);
  }
  /* Beside the last lines, which are short. Code runs left to right in every language. */
  .copy {
    position: absolute;
    right: var(--space-3);
    bottom: var(--space-3);
  }
  /* Here there is no room for markers side by side. */
  @container page (width < 22rem) {
    .markers {
      display: grid;
      place-content: start var(--side);
      min-height: 2lh;
    }
  }
</style>
