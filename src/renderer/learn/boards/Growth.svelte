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
    <svg class="strokes backdrop" viewBox="0 0 1 1" preserveAspectRatio="none">
      {#each shown as racer (racer)}
        <polyline data-tone={RACER_TONES[racer]} points={pointsOf(racer)} />
      {/each}
    </svg>
    <span dir="auto">{t('app.guesses', { count: size })}</span>
    {#each shown as racer (racer)}
      <b class={racer} data-tone={RACER_TONES[racer]}>{t(`learn.racer.${racer}`)}</b>
    {/each}
  </div>
  <p class="row spread note" dir="ltr" aria-hidden="true">
    <b>{formatNumber(1)}</b><b dir="auto">{t('learn.race.axis', { size })}</b>
  </p>
</figure>

<style>
  figure {
    flex: 1 1 15rem;
    grid-template-rows: auto 1fr;
  }
  .plot {
    position: relative;
    display: grid;
    grid-template-rows: auto auto 1fr;
    justify-items: start;
    min-height: clamp(4.4rem, 14vh, 6.4rem);
    padding-inline: var(--space-2);
    border: solid var(--line);
    border-width: 0 0 0.12rem 0.12rem;
    font-weight: 700;
  }
  polyline {
    stroke: var(--solid);
    stroke-width: 0.22rem;
  }
  b {
    color: var(--ink);
  }
  .halving {
    place-self: end;
    margin-bottom: var(--space-3);
  }
</style>
