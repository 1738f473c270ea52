<script lang="ts">
  import CalendarDays from 'lucide-static/icons/calendar-days.svg'
  import Puzzle from 'lucide-static/icons/puzzle.svg'
  import { t } from '../../shared/messages'
  import { formatDate } from '../../shared/messages/format'
  import type { PlayView } from '../../shared/views/play'
  import { call } from '../client.svelte'
  import { focusHome, takeFocus } from '../focus'
  import Game from '../games/Game.svelte'
  import { openPuzzle } from '../puzzles/open-puzzle'
  import Streak from './Streak.svelte'
  import StreakTag from './StreakTag.svelte'

  const { play }: { play: PlayView } = $props()
  const { game, daily } = $derived(play)
  const isOver = $derived(Boolean(game?.outcome))
  const otherDate = $derived(daily?.otherDates[0])
  const rules = $derived(
    game?.isFirstAttempt === false ? 'daily.rules.seen' : daily?.late ? 'daily.rules.late' : 'daily.rules',
  )
  const isStreakOpen = $derived(daily?.due && daily.days.some(({ date }) => date === daily.today))

  let showsCalendar = $state(false)

  async function open(date: string): Promise<void> {
    showsCalendar = false
    await call('show', { screen: 'daily', page: { kind: 'day', date } })
    focusHome()
  }
</script>

{#snippet goTo(date: string)}
  <button class={isOver ? 'primary' : 'small'} onclick={() => open(date)} {@attach takeFocus(isOver)}>
    {date === daily?.today ? t('daily.goToToday') : t('daily.finish', { date: formatDate(date) })}
  </button>
{/snippet}

{#if daily}
  <header>
    <div class="row">
      <h1 class="headline">{t('daily.title', { date: formatDate(daily.date) })}</h1>
      {#if daily.late}<span class="tag" data-tone="violet">{t('daily.late')}</span>{/if}
      <div class="row end far">
        {#if !isOver && !isStreakOpen}
          <StreakTag length={daily.streak}>{t('daily.streak', { days: daily.streak })}</StreakTag>
        {/if}
        <button class="small" onclick={() => (showsCalendar = true)}>
          <CalendarDays />{t('daily.calendar')}
        </button>
      </div>
    </div>
    <div class="row spread rules">
      {#if daily.due}<p class="note due">{t('daily.due', { date: formatDate(daily.due) })}</p>
      {:else}<p class="note">{t(rules)}</p>{/if}
      {#if otherDate && !isOver}{@render goTo(otherDate)}{/if}
    </div>
  </header>

  <Game {play}>
    {#snippet next()}
      <div class="streak" tabindex="-1" {@attach takeFocus(!otherDate && daily.date)}><Streak {daily} /></div>
      {#if otherDate}{@render goTo(otherDate)}
      {:else}
        <button class="primary" onclick={() => openPuzzle(daily.today)}>
          <Puzzle />{t('puzzles.today')}
        </button>
      {/if}
    {/snippet}
  </Game>

  {#if showsCalendar}
    {#await import('./Calendar.svelte') then { default: Calendar }}
      <Calendar {daily} onopen={open} onclose={() => (showsCalendar = false)} />
    {/await}
  {/if}
{/if}

<style>
  .rules {
    min-height: 1.95rem;
    margin-top: var(--space-1);
    align-items: start;
  }
  .due {
    color: var(--gold-ink);
    font-weight: 800;
  }

  /* It takes the focus only to be read out. */
  .streak:focus-visible {
    outline-color: transparent;
  }
</style>
