<script lang="ts">
  import ZoomIn from 'lucide-static/icons/zoom-in.svg'
  import { t } from '../../shared/messages'
  import { formatNumber } from '../../shared/messages/format'
  import { contains, sizeOf } from '../../shared/spans'
  import { spanText } from '../words/numbers'
  import { shortReply } from '../words/replies'
  import Bar from './Bar.svelte'
  import { labelStarts } from './pins'
  import { placeOf, stepsOf } from './scale'
  import type { Shown } from './shown'

  const { bound, possible, fitAll, turns, mode }: Shown = $props()

  const MOST_PINS = 40
  const EM = { character: 0.55, padding: 1.3 }

  let line = $state<HTMLElement>()
  let pixels = $state(0)
  const ems = $derived(line && pixels ? pixels / parseFloat(getComputedStyle(line).fontSize) : 50)
  const scale = $derived(stepsOf(bound, turns).at(-1)?.scale ?? ([1, bound] as const))
  const pins = $derived(
    turns
      .map((turn, index) => {
        const label = `${formatNumber(turn.guess)} ${shortReply(turn.reply, mode)}`
        const width = (label.length * EM.character + EM.padding) / ems
        return { ...turn, index, label, width, place: placeOf(turn.guess, scale) }
      })
      .filter(({ guess }) => contains([scale], guess))
      .slice(-MOST_PINS),
  )
  const starts = $derived(labelStarts(pins))
</script>

<div class="line" dir="ltr" aria-hidden="true" bind:this={line} bind:clientWidth={pixels}>
  <Bar {scale} spans={possible ?? []} {fitAll} />
  {#each pins as { index, label, width, place, reply }, order (index)}
    {const latest = $derived(index === turns.length - 1)}
    {const start = $derived(starts[order] ?? null)}
    <span class={['stem', { latest, bare: start === null }]} style:left="{100 * place}%"></span>
    {#if start !== null}
      <span
        class={['label', { latest }]}
        data-reply={reply}
        dir="auto"
        style:left="{100 * start}%"
        style:width="{100 * width}%"
      >
        {label}
      </span>
    {/if}
  {/each}
  <div class="ends row snug spread">
    <span>{formatNumber(scale[0])}</span>
    {#if sizeOf([scale]) < bound}
      <span dir="auto"><ZoomIn /> {t('picture.zoomed', { numbers: spanText(scale) })}</span>
    {/if}
    <span>{formatNumber(scale[1])}</span>
  </div>
</div>

<style>
  .line {
    --bar-height: 0.9rem;
    --bar-swell: 0.2rem;
    --bar-motion: 320ms;
    position: relative;
    padding-top: 2.3rem;
    color: var(--muted);
    font-size: var(--font-small);
    font-weight: 800;
  }
  .stem,
  .label {
    position: absolute;
    transition: left var(--bar-motion) ease-out;
  }
  .stem {
    top: 1.4rem;
    height: 2rem;
    margin-left: -0.06rem;
    border-left: 0.12rem solid var(--edge);
  }
  .stem.bare {
    top: 2.1rem;
    height: 1.3rem;
  }
  .stem.latest {
    border-color: var(--text);
  }
  .label {
    top: 0;
    z-index: 1;
    min-width: max-content;
    border-radius: 0.8rem;
    line-height: 1.5rem;
    text-align: center;
  }
  .label.latest:is([data-reply='low'], [data-reply='high']) {
    --heat: var(--text);
    --on-heat: var(--card);
  }
  .ends {
    margin-top: var(--space-2);
  }
</style>
