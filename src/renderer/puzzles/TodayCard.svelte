<!-- @component Offers today's puzzle, with its streak and its calendar. -->
<script lang="ts">
  import CalendarDays from 'lucide-static/icons/calendar-days.svg'
  import { t } from '../../shared/messages'
  import { PAR_STARS } from '../../shared/puzzles'
  import type { TodaysPuzzle } from '../../shared/views/puzzles'
  import Stars from '../controls/Stars.svelte'
  import Calendar from '../daily/Calendar.svelte'
  import StreakTag from '../daily/StreakTag.svelte'
  import OfferCard from './OfferCard.svelte'
  import { openPuzzle } from './open-puzzle'

  const { date, chapter, streak, firstDate, stars }: TodaysPuzzle & { stars: number } = $props()
  let showsCalendar = $state(false)
</script>

<OfferCard
  icon={CalendarDays}
  tone="gold"
  title={t('puzzles.today')}
  text={t(stars >= PAR_STARS ? 'puzzles.today.solved' : `puzzles.${chapter}.blurb`)}
  onopen={() => openPuzzle(date)}
>
  <button class="small" onclick={() => (showsCalendar = true)}>{t('daily.calendar')}</button>
  <StreakTag id="puzzle-streak" length={streak}>{t('daily.streak', { days: streak })}</StreakTag>
  {#if stars > 0}<Stars count={stars} />{/if}
</OfferCard>

{#if showsCalendar}
  <Calendar
    daily={{ date, today: date, firstDate, playsSince: firstDate, days: [] }}
    onclose={() => (showsCalendar = false)}
  />
{/if}
