<script lang="ts">
  import { t } from '../../shared/messages'
  import { formatNumber } from '../../shared/messages/format'
  import type { ClassSummary } from '../../shared/views/class'
  import { strategyName } from '../words/strategy'
  import { STRATEGY_TONES } from './words'

  interface Props {
    summary: ClassSummary
  }
  const { summary }: Props = $props()
  const { pupils, games, wonInPar, strategies, need } = $derived(summary)

  /** Beyond so many, tiles would be slivers, so each group is one bar. */
  const MOST_TILES = 48

  const isTold = $derived(strategies.some(({ kind }) => kind !== 'too-few'))
  const groups = $derived(
    isTold
      ? strategies.map(({ kind, pupils }) => ({ tone: STRATEGY_TONES[kind], size: pupils }))
      : [
          { tone: 'accent', size: wonInPar },
          { tone: 'gold', size: games - wonInPar },
        ].filter(({ size }) => size > 0),
  )
  const tiles = $derived(
    (isTold ? pupils : games) > MOST_TILES
      ? groups
      : groups.flatMap(({ tone, size }) => Array.from({ length: size }, () => ({ tone, size: 1 }))),
  )
</script>

<section class="card">
  <h2>
    {#if isTold}
      {t('class.headline.halve', {
        count: strategies.find(({ kind }) => kind === 'halves')?.pupils ?? 0,
        pupils,
      })}
      {#if need}{t('class.headline.need', {
          count: need.pupils,
          lesson: t(`learn.${need.lesson}.title`),
        })}{/if}
    {:else}
      {t('class.headline.par', { count: wonInPar, games })}
    {/if}
  </h2>
  <div class="tiles">
    {#each tiles as { tone, size }, index (index)}<span data-tone={tone} style:--size={size}></span>{/each}
  </div>
  {#if strategies.length > 0}
    <ul class="row plain-list">
      {#each strategies as { kind, pupils } (kind)}
        <li class="tag" data-tone={STRATEGY_TONES[kind]}>{formatNumber(pupils)} · {strategyName(kind)}</li>
      {/each}
    </ul>
  {/if}
</section>

<style>
  h2 {
    font-size: 1.4rem;
  }
  .tiles {
    display: flex;
    gap: min(0.2rem, 0.4cqi);
  }
  span {
    flex: var(--size) 1 0;
    max-width: calc(var(--size) * 3rem);
    height: 1.7rem;
    border-radius: 0.5rem;
    background: var(--solid);
    forced-color-adjust: none;
  }
</style>
