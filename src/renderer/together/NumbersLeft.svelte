<!-- @component How fast each seat's numbers shrank in one round: a column for what each guess left. -->
<script lang="ts">
  import GraduationCap from 'lucide-static/icons/graduation-cap.svg'
  import { t } from '../../shared/messages'
  import { formatNumber, formatSeries } from '../../shared/messages/format'
  import type { SeatView } from '../../shared/views/together'
  import { call } from '../client.svelte'
  import { lessonRoute } from '../learn/open-lesson'
  import { ANIMAL_ICONS, nameOf, SEAT_TONES } from './seats'

  interface Props {
    seats: SeatView[]
    round: number
    left: number[][]
  }
  const { seats, round, left }: Props = $props()

  /** The start, and the ten guesses in which halving finds any number up to 1000. */
  const MOST_COLUMNS = 11
</script>

<h3 class="ruled">{t('together.chart', { round })}</h3>
<ul class="plain-list columns">
  {#each seats as seat (seat.index)}
    {const Animal = $derived(ANIMAL_ICONS[seat.animal])}
    {const counts = $derived(left[seat.index]?.slice(0, MOST_COLUMNS) ?? [])}
    <li class="stack tight breakable" data-tone={SEAT_TONES[seat.index]}>
      <div class="chart inline tight">
        {#each counts as count, turn (turn)}<i style:height="{(100 * count) / seat.bound}%"></i>{/each}
      </div>
      <b><Animal /> <bdi>{nameOf(seat)}</bdi></b>
      <span class="note">{formatSeries(counts.map((count) => formatNumber(count)))}</span>
    </li>
  {/each}
</ul>
<div class="row spread">
  <p>{t('together.moral')}</p>
  <button class="small" onclick={() => call('show', { detour: lessonRoute('middle') })}>
    <GraduationCap />{t('learn.middle.title')}
  </button>
</div>

<style>
  ul {
    --column-width: 6rem;
  }
  li {
    align-content: start;
    color: var(--ink);
  }
  .chart {
    align-items: end;
    height: 20vh;
    border-bottom: 0.1rem solid var(--edge);
  }
  i {
    flex: 0 1 3rem;
    min-height: 0.15rem;
    forced-color-adjust: none;
    border-radius: 0.4rem 0.4rem 0 0;
    background: var(--solid);
  }
</style>
