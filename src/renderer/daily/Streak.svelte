<script lang="ts">
  import Flame from 'lucide-static/icons/flame.svg'
  import { t } from '../../shared/messages'
  import { formatDate } from '../../shared/messages/format'
  import type { DailyView } from '../../shared/views/play'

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
{#if daily.due}<p>
    <b>{t('daily.streak.waiting', { date: formatDate(daily.due, { day: 'numeric', month: 'long' }) })}</b>
  </p>{:else}
  <p class={['streak inline centred headline', { lit: daily.streak > 0 }]}>
    <Flame />{t('daily.streak', { days: daily.streak })}
  </p>{/if}
{#if isTodayOver}
  <p class="note">{t('daily.next', { hours: Math.floor(minutes / 60), minutes: minutes % 60 })}</p>
{/if}

<style>
  .streak {
    --icon-color: var(--edge);
  }
  .lit {
    --icon-color: var(--flame);
    --icon-fill: var(--gold);
  }
  .note {
    font-weight: 700;
  }
</style>
