<script lang="ts">
  import ChevronLeft from 'lucide-static/icons/chevron-left.svg'
  import ChevronRight from 'lucide-static/icons/chevron-right.svg'
  import { t } from '../../shared/messages'
  import { formatDate, formatNumber } from '../../shared/messages/format'
  import { arrowKeys } from '../controls/arrow-keys'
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
    /** Whether a date's puzzle is solved. */
    isSolved: (date: string) => boolean
    /** Shows only that, and not how the Daily went. */
    ofPuzzles: boolean
    onopen: (date: string) => void
  }
  const { daily, isSolved, ofPuzzles, onopen }: Props = $props()
  const id = $props.id()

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

<div class="stack snug">
  <div class="heading inline spread">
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
                  onclick={() => onopen(date)}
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
</div>

<style>
  .heading {
    text-align: center;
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
