<script lang="ts">
  import { RACERS, type RaceBoard, type RacerId } from '../../../shared/views/learn-boards'
  import { t } from '../../../shared/messages'
  import { formatNumber } from '../../../shared/messages/format'
  import Scroller from '../../controls/Scroller.svelte'
  import { durationText } from '../words'

  const { board, counts }: { board: RaceBoard; counts: Record<RacerId, number> } = $props()
  const { racers, hidesFigures } = $derived(board)
  const figure = (value: number): string =>
    hidesFigures ? '?' : formatNumber(value, { maximumFractionDigits: 1 })
</script>

<div class="card compact">
  <Scroller label={t('learn.race.table')}>
    <table aria-label={t('learn.race.table')}>
      <thead>
        <tr>
          <th scope="col"><span class="visually-hidden">{t('learn.race.search')}</span></th>
          <th scope="col" class="number">{t('learn.race.thisTime')}</th>
          <th scope="col" class="number">{t('learn.race.mean')}</th>
          <th scope="col" class="number">{t('learn.race.worst')}</th>
        </tr>
      </thead>
      <tbody>
        {#each RACERS as racer (racer)}
          {const { guesses, mean, worst } = $derived(racers[racer])}
          <tr>
            <th scope="row">{t(`learn.racer.${racer}`)}</th>
            <td class="number">{formatNumber(counts[racer])}{counts[racer] < guesses ? '…' : ''}</td>
            <td class="number">{figure(mean)}</td>
            <td class="number"><b>{figure(worst)}</b></td>
          </tr>
        {/each}
      </tbody>
    </table>
  </Scroller>
  {#if !hidesFigures}
    <p>
      {t('learn.race.time', {
        slow: durationText(racers['one-by-one'].worst),
        fast: durationText(racers.halving.worst),
      })}
    </p>
  {/if}
</div>

<style>
  .card {
    flex: 1.2 1 auto;
    align-content: space-between;
  }
  table {
    white-space: nowrap;
  }
  p {
    /* The table alone decides how wide the card is. */
    contain: inline-size;
    padding-inline: var(--space-3);
    font-size: var(--font-small);
    font-weight: 700;
  }
</style>
