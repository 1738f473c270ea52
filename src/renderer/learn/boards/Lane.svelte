<script lang="ts">
  import type { Racer, RacerId } from '../../../shared/views/learn-boards'
  import { t } from '../../../shared/messages'
  import { formatNumber } from '../../../shared/messages/format'
  import { sizeOf } from '../../../shared/spans'
  import type { Span } from '../../../shared/vocabulary'
  import Bar from '../../picture/Bar.svelte'
  import { placeOf } from '../../picture/scale'
  import { durationText } from '../words'
  import { leftAfter, RACER_TONES } from './racers'

  interface Props {
    name: RacerId
    racer: Racer
    /** The guesses made so far. */
    count: number
    size: number
    secret: number
  }
  const { name, racer, count, size, secret }: Props = $props()
  const range: Span = $derived([1, size])
  const hops = $derived(racer.hops.slice(0, count))
  const hasFound = $derived(count === racer.guesses)
  const wasSkipped = $derived(count > hops.length)
  const left = $derived(leftAfter(racer, count, size))
  const places = $derived(hops.map(({ guess }) => 100 * placeOf(guess, range)))
  const at = $derived(hasFound ? 100 * placeOf(secret, range) : places.at(-1))

  /** An arc from each guess to the next, higher for a longer hop. */
  const arcs = $derived(
    places
      .map((to, index) => {
        const from = places[index - 1] ?? to
        return `M${from} 10Q${(from + to) / 2} ${Math.max(-9, 5 - Math.abs(to - from) * 0.6)} ${to} 10`
      })
      .slice(1)
      .join(''),
  )

  const status = $derived.by(() => {
    if (wasSkipped) return t('learn.race.skipped', { time: durationText(count) })
    if (hasFound) return t('learn.race.found')
    return count === 0 ? t('learn.race.waiting') : t('learn.race.looking', { count: sizeOf(left) })
  })
</script>

<div data-tone={RACER_TONES[name]}>
  <p class="row">
    <b>{t(`learn.racer.${name}`)}</b>
    <span class="tag">{t(`learn.racer.${name}.term`)}</span>
    <span class="note status">{status}</span>
    <b class="count headline">{formatNumber(count)}</b>
    <span class="note unit">{t('learn.race.guesses', { count })}</span>
  </p>
  <div class="lane" dir="ltr" aria-hidden="true">
    <svg class="strokes" viewBox="0 0 100 10" preserveAspectRatio="none">
      <path d={arcs} />
      {#if wasSkipped}<path class="skipped" d="M{places.at(-1)} 8H{at}" />{/if}
      {#if at !== undefined}<path class="runner" d="M{at} 10h0" />{/if}
    </svg>
    <Bar scale={range} spans={left} mark={secret} cells />
  </div>
</div>

<style>
  p {
    align-items: baseline;
    line-height: 1.1;
  }
  b {
    color: var(--ink);
    font-size: var(--font-large);
  }
  .status {
    flex: 1 1 8rem;
  }
  .count {
    font-size: var(--font-heading);
  }
  .unit {
    min-width: 3.2rem;
  }
  .lane {
    --bar-height: 1.4rem;
    --bar-mark: var(--gold);
    --bar-colour: color-mix(in srgb, var(--solid) 45%, var(--card));
  }
  svg {
    position: relative;
    z-index: 1;
    display: block;
    width: 100%;
    height: 1.9rem;
    overflow: visible;
  }
  path {
    stroke: var(--solid);
    stroke-width: 0.13rem;
  }
  .skipped {
    stroke-dasharray: 0.1rem 0.35rem;
  }
  .runner {
    stroke-width: 0.65rem;
  }
</style>
