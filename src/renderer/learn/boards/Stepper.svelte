<script lang="ts">
  import { untrack } from 'svelte'
  import type { StepperBoard } from '../../../shared/views/learn-boards'
  import { t } from '../../../shared/messages'
  import { formatNumber } from '../../../shared/messages/format'
  import { learn } from '../state.svelte'
  import CardRow, { type Face } from './CardRow.svelte'
  import Listing from './Listing.svelte'
  import { onceFor, Playback } from './playback.svelte'
  import PlayControls from './PlayControls.svelte'
  import Trace from './Trace.svelte'

  interface Props {
    board: StepperBoard
    canPick: boolean
  }
  const { board, canPick }: Props = $props()
  const { id, cards, target, listings, frames } = $derived(board)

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
  const MARKERS = [
    ['low', 'accent'],
    ['mid', 'gold'],
    ['high', 'violet'],
  ] as const

  function lookOf(index: number): Face['look'] {
    const { low, high, mid, ending } = frame
    if (ending && cards[index] === target) return ending === 'found' ? 'found' : 'overlooked'
    // Until there is a target nothing has run, so nothing has fallen.
    if (target !== null && (index < low || index > high)) return 'fallen'
    return index === mid ? 'turned' : 'standing'
  }

  function faceOf(value: number, index: number): Face {
    const look = lookOf(index)
    const state = look === 'fallen' ? t('picture.ruledOut') : ''
    return { value, name: t('learn.stepper.card', { value, index }), state, look, canPick }
  }
</script>

<div class="card row-of-cards">
  <p class="target">
    {#if target !== null}<code>target</code> <b>{formatNumber(target)}</b>{/if}
  </p>
  <CardRow faces={cards.map(faceOf)} home={canPick ? 0 : null}>
    {#snippet above(index)}
      {#each MARKERS as [name, tone] (name)}
        {#if target !== null && frame[name] === index}<code class="tag" data-tone={tone}>{name}</code>{/if}
      {/each}
    {/snippet}
    {#snippet below(index)}{formatNumber(index)}{/snippet}
  </CardRow>
</div>

<div class="panes">
  <Listing {listing} statement={target === null ? null : frame.statement} />
  <Trace {frame}>
    {#if playback.last > 0}
      {const line = $derived(listing.find(({ statement }) => statement === frame.statement)?.text ?? '')}
      <PlayControls
        {playback}
        small
        spoken={t('learn.stepper.spoken', { line, low: frame.low, high: frame.high })}
      />
    {/if}
  </Trace>
</div>

<style>
  .row-of-cards {
    --above: 1.4rem;
    --card-height: 2.9rem;
    --fall: 0rem;
    --tilt: 0deg;
    grid-template-columns: 3.6rem minmax(0, 1fr);
    align-items: center;
    padding-block: 0.4rem 0.2rem;
  }
  .target {
    display: grid;
    font-size: var(--small);
    text-align: center;
  }
  .target b {
    border-radius: 0.6rem;
    background: var(--gold);
    color: var(--on-gold);
    font-size: 1.45rem;
  }
  .tag {
    padding: 0 0.25rem;
  }
  .panes {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0.7rem;
  }
</style>
