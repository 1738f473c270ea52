<!-- @component Offers today's puzzle, with its streak and its calendar. -->
<script lang="ts">
  import CalendarDays from 'lucide-static/icons/calendar-days.svg'
  import Flame from 'lucide-static/icons/flame.svg'
  import { t } from '../../shared/messages'
  import { PAR_STARS } from '../../shared/puzzles'
  import type { TodaysPuzzle } from '../../shared/views/puzzles'
  import Dialog from '../controls/Dialog.svelte'
  import Stars from '../controls/Stars.svelte'
  import Calendar from '../daily/Calendar.svelte'
  import Loaded from '../failure/Loaded.svelte'
  import { fetched } from '../fetched.svelte'
  import OfferCard from './OfferCard.svelte'
  import { openPuzzle, openTodaysPuzzle } from './open-puzzle'
  import { goalOf } from './words'

  interface Props {
    /** The best stars at each date's puzzle. */
    days?: Record<string, number>
  }
  const { days = {} }: Props = $props()
  const answer = fetched((send) => send('todaysPuzzle'), { live: true })
  const today = $derived(answer.current)
  let showsCalendar = $state(false)

  function textOf({ puzzle, par, stars }: TodaysPuzzle): string {
    if (stars >= PAR_STARS) return t('puzzles.today.solved')
    return `${goalOf(puzzle, par)} ${t(`puzzles.${puzzle.twists[0]}.blurb`)}`
  }
</script>

<OfferCard
  icon={CalendarDays}
  tone="gold"
  title={t('puzzles.today')}
  text={today ? textOf(today) : ''}
  onopen={openTodaysPuzzle}
>
  <Loaded from={answer}>
    {#snippet children({ streak, stars })}
      <button class="small" onclick={() => (showsCalendar = true)}>{t('daily.calendar')}</button>
      <span id="puzzle-streak" class={['tag', { lit: streak > 0 }]}>
        <Flame />
        {t('daily.streak', { days: streak })}
      </span>
      {#if stars > 0}<Stars count={stars} />{/if}
    {/snippet}
  </Loaded>
</OfferCard>

{#if showsCalendar && today}
  {const { date, firstDate } = $derived(today)}
  <Dialog title={t('daily.calendar')} onclose={() => (showsCalendar = false)}>
    <Calendar
      daily={{ date, today: date, firstDate, playsSince: firstDate, days: [] }}
      isSolved={(day) => (days[day] ?? 0) >= PAR_STARS}
      ofPuzzles
      onopen={openPuzzle}
    />
    <p class="note">{t('puzzles.calendar.note')}</p>
  </Dialog>
{/if}

<style>
  .lit {
    --icon-color: var(--flame);
    --icon-fill: var(--gold);
  }
</style>
