<!-- @component The calendar, of the Daily or of the daily puzzle. -->
<script lang="ts">
  import ChevronLeft from 'lucide-static/icons/chevron-left.svg'
  import ChevronRight from 'lucide-static/icons/chevron-right.svg'
  import { t } from '../../shared/messages'
  import { formatDate, formatNumber } from '../../shared/messages/format'
  import { PAR_STARS } from '../../shared/puzzles'
  import { arrowKeys } from '../controls/arrow-keys'
  import Choice from '../controls/Choice.svelte'
  import Dialog from '../controls/Dialog.svelte'
  import Loaded from '../failure/Loaded.svelte'
  import { fetched } from '../fetched.svelte'
  import { openPuzzle } from '../puzzles/open-puzzle'
  import DayMark from './DayMark.svelte'
  import {
    addMonths,
    dayOn,
    firstWeekday,
    monthOf,
    weeksOf,
    type CalendarDates,
    type DayState,
  } from './month'

  interface Props {
    daily: CalendarDates
    /** Opens a date's Daily. Without it, there are only the puzzles. */
    onopen?: (date: string) => void
    onclose: () => void
  }
  const { daily, onopen, onclose }: Props = $props()
  const id = $props.id()

  const KINDS = ['daily', 'puzzles'] as const
  let kind = $state<(typeof KINDS)[number]>('daily')
  const ofPuzzles = $derived(!onopen || kind === 'puzzles')
  const ladder = fetched((send) => send('ladder'))
  const isSolved = (date: string): boolean => (ladder.current?.days[date] ?? 0) >= PAR_STARS

  const shownDate = $derived(daily.date)
  let month = $derived(monthOf(shownDate))
  const weeks = $derived(weeksOf(month, firstWeekday()))
  const tabStop = $derived(
    monthOf(shownDate) === month
      ? shownDate
      : weeks.flat().find((date) => monthOf(date) === month && dayOn(date, daily)),
  )

  const keyed: DayState[] = $derived(ofPuzzles ? ['won', 'missed'] : ['won', 'lost', 'missed'])

  function shownOn(date: string): ReturnType<typeof dayOn> {
    const day = dayOn(date, daily)
    if (!day || !ofPuzzles) return day
    return { state: isSolved(date) ? 'won' : date === daily.today ? 'new' : 'missed', late: false }
  }

  function stateText(state: DayState): string {
    if (!ofPuzzles) return t(`daily.state.${state}`)
    return t(state === 'won' ? 'daily.calendar.solved' : 'daily.calendar.unsolved')
  }
</script>

{#snippet turn(months: number, label: string, Icon: typeof ChevronLeft)}
  {const next = $derived(addMonths(month, months))}
  {const isOffered = $derived(next >= monthOf(daily.firstDate) && next <= monthOf(daily.today))}
  <button
    class="quiet"
    aria-label={label}
    aria-disabled={!isOffered}
    onclick={() => isOffered && (month = next)}
  >
    <Icon />
  </button>
{/snippet}

<Dialog title={t('daily.calendar')} {onclose}>
  <div class="inline spread">
    {@render turn(-1, t('daily.calendar.earlier'), ChevronLeft)}
    <h3 {id} aria-live="polite">{formatDate(month, { month: 'long', year: 'numeric' })}</h3>
    {@render turn(1, t('daily.calendar.later'), ChevronRight)}
  </div>
  <table role="grid" aria-labelledby={id} {@attach arrowKeys(7)}>
    <thead>
      <tr>
        {#each weeks[0] as date (date)}
          <th scope="col" aria-label={formatDate(date, { weekday: 'long' })}>
            {formatDate(date, { weekday: 'narrow' })}
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each weeks as week (week[0])}
        <tr>
          {#each week as date (date)}
            {const day = $derived(shownOn(date))}
            {const hasPuzzle = $derived(isSolved(date) && !ofPuzzles)}
            {const number = $derived(formatNumber(new Date(date).getUTCDate()))}
            <td>
              {#if monthOf(date) === month && day}
                <button
                  tabindex={date === tabStop ? 0 : -1}
                  aria-current={date === shownDate || undefined}
                  aria-label={t(day.late ? 'daily.calendar.lateDay' : 'daily.calendar.day', {
                    date: formatDate(date),
                    state: stateText(day.state),
                  })}
                  title={hasPuzzle ? t('daily.calendar.solved') : undefined}
                  onclick={() => (ofPuzzles ? openPuzzle(date) : onopen?.(date))}
                >
                  <DayMark state={day.state} late={day.late} {number} {hasPuzzle} />
                </button>
              {:else if monthOf(date) === month}
                {number}
              {/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
  <ul class="plain-list row centred note" aria-hidden="true">
    {#each keyed as state (state)}
      <li class="inline"><span class="key"><DayMark {state} /></span>{stateText(state)}</li>
    {/each}
    {#if !ofPuzzles}<li class="inline">
        <span class="key"><DayMark state="won" late /></span>{t('daily.late')}
      </li>
      <li class="inline">
        <span class="key"><DayMark state="earlier" hasPuzzle /></span>{t('daily.calendar.solved')}
      </li>{/if}
  </ul>
  <Loaded from={ladder} />
  {#if onopen}
    <div class="row centred">
      <Choice
        label={t('daily.calendar.opens')}
        options={KINDS}
        nameOf={(each) => t(`screen.${each}`)}
        value={kind}
        onchoose={(next) => (kind = next)}
      />
    </div>
  {/if}
  <p class="note">{t(ofPuzzles ? 'puzzles.calendar.note' : 'daily.calendar.note')}</p>
</Dialog>

<style>
  /* Either note takes the same room, so that the choice stays under the pointer. */
  p {
    min-height: 2lh;
  }
  table {
    table-layout: fixed;
    font-size: var(--font-small);
  }
  tr {
    border: none;
  }
  th,
  td {
    padding: min(var(--space-1), 0.2vw);
    color: var(--muted);
    text-align: center;
  }
  td {
    height: 2.2rem;
  }
  td button {
    display: flex;
    width: 100%;
    min-height: 1.96rem;
    padding: 0;
    border: none;
    border-radius: 0.55rem;
    background: none;
  }
  td button:hover {
    box-shadow: 0 0 0 0.12rem var(--edge);
  }
  td button[aria-current] {
    box-shadow:
      0 0 0 0.08rem var(--card),
      0 0 0 0.2rem var(--text);
  }
  .key {
    display: flex;
    width: 1.2rem;
    height: 1.2rem;
  }
</style>
