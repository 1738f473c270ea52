<script lang="ts">
  import type { PlayView } from '../../shared/views/play'
  import { call } from '../client.svelte'
  import CoachPanel from '../coach/CoachPanel.svelte'
  import { takeFocus } from '../focus'
  import HotColdForm from '../games/HotColdForm.svelte'
  import { longDate } from '../words/dates'
  import { counted } from '../words/numbers'

  interface Props {
    play: PlayView
  }
  const { play }: Props = $props()
  const { game, daily } = $derived(play)
</script>

{#if daily && game?.origin.kind === 'daily'}
  <div class="card">
    <div class="row spread">
      <h1>Daily: {longDate(game.origin.date)}</h1>
      <div class="row">
        {#each daily.otherDates as date, index (date)}
          {const isNext = $derived(game.outcome !== null && index === 0)}
          <button
            class="small"
            data-once
            data-next-game={isNext || undefined}
            onclick={() => call('openDaily', date)}
            {@attach takeFocus(isNext)}
          >
            {date === daily.today ? 'Go to today’s game' : `Finish ${longDate(date)}`}
          </button>
        {/each}
        <span class="tag">Streak: {counted(daily.streak, 'day')}</span>
      </div>
    </div>
    <HotColdForm {play} {game} />
    <p class="note" tabindex="-1" {@attach takeFocus(game.outcome !== null && daily.otherDates.length === 0)}>
      {game.outcome !== null && game.origin.date === daily.today
        ? 'That was today’s game. The next one comes at midnight.'
        : 'Everyone gets the same number on this date. You have one attempt and no hints.'}
    </p>
  </div>
  <CoachPanel {play} {game} />
{/if}

<style>
  h1 {
    font-size: 1.1rem;
  }
  p {
    justify-self: center;
    border-radius: 4px;
    text-align: center;
  }
</style>
