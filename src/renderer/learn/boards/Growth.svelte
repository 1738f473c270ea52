<script lang="ts">
  import { RACERS, type RaceBoard, type RacerId } from '../../../shared/views/learn-boards'
  import { t } from '../../../shared/messages'
  import { formatNumber } from '../../../shared/messages/format'
  import { RACER_TONES } from './racers'

  const { board }: { board: RaceBoard } = $props()
  const { size, racers, hidesFigures } = $derived(board)
  const shown = $derived(hidesFigures ? RACERS.slice(0, 1) : RACERS)

  function pointsOf(racer: RacerId): string {
    return racers[racer].growth.map(([numbers, worst]) => `${numbers / size},${1 - worst / size}`).join(' ')
  }
</script>

<figure class="card compact tight">
  <h2>{t('learn.race.chart')}</h2>
  <div
    class="plot note"
    dir="ltr"
    role="img"
    aria-label={hidesFigures
      ? t('learn.race.chart')
      : t('learn.race.chartSays', { size, worst: racers.halving.worst })}
  >
    <span class="top">{t('app.guesses', { count: size })}</span>
    <svg class="strokes" viewBox="0 0 1 1" preserveAspectRatio="none">
      {#each shown as racer (racer)}
        <polyline data-tone={RACER_TONES[racer]} points={pointsOf(racer)} />
      {/each}
    </svg>
    {#each shown as racer (racer)}
      <b class={racer} data-tone={RACER_TONES[racer]} style:--height={racers[racer].worst / size}>
        {t(`learn.racer.${racer}`)}
      </b>
    {/each}
    <span class="first">{formatNumber(1)}</span>
    <span class="last">{t('learn.race.axis', { size })}</span>
  </div>
</figure>

<style>
  figure {
    flex: 1 1 12rem;
    grid-template-rows: auto 1fr;
    align-content: stretch;
  }
  .plot {
    position: relative;
    min-height: 6.4rem;
    margin-bottom: var(--space-5);
    border: solid var(--line);
    border-width: 0 0 0.12rem 0.12rem;
    font-weight: 700;
  }
  .plot > * {
    position: absolute;
  }
  svg {
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  polyline {
    stroke: var(--solid);
    stroke-width: 0.22rem;
  }
  b {
    color: var(--ink);
  }
  .top {
    left: 0.3rem;
  }
  .one-by-one {
    right: 52%;
    bottom: 50%;
  }
  .halving {
    right: 0;
    bottom: calc(var(--height) * 100% + 0.15rem);
  }
  .first,
  .last {
    top: calc(100% + 0.2rem);
  }
  .last {
    right: 0;
  }
  @media (height < 660px) {
    .plot {
      min-height: 4.6rem;
    }
  }
</style>
