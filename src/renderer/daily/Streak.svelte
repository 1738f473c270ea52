<script lang="ts">
  import { t } from '../../shared/messages'
  import { formatDate } from '../../shared/messages/format'
  import type { DailyView } from '../../shared/views/play'
  import StreakTag from './StreakTag.svelte'

  const { daily }: { daily: DailyView } = $props()

  const MINUTE_MS = 60_000
  const TICK_MS = 5000

  let remaining = $derived(daily.nextIn)
  $effect(() => {
    const due = Date.now() + daily.nextIn
    const timer = setInterval(() => (remaining = due - Date.now()), TICK_MS)
    return () => clearInterval(timer)
  })
  const minutes = $derived(Math.max(1, Math.ceil(remaining / MINUTE_MS)))
  const isTodayOver = $derived(
    daily.days.some(({ date, state }) => date === daily.today && state !== 'unfinished'),
  )
</script>

<!-- Until yesterday's game is over, any figure could still change. -->
{#if daily.due}
  <b>{t('daily.streak.waiting', { date: formatDate(daily.due, { day: 'numeric', month: 'long' }) })}</b>
{:else}
  <StreakTag length={daily.streak} large>{t('daily.streak', { days: daily.streak })}</StreakTag>
{/if}
{#if isTodayOver}
  <p class="note">{t('daily.next', { hours: Math.floor(minutes / 60), minutes: minutes % 60 })}</p>
{/if}
