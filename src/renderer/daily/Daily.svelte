<script lang="ts">
  import { t } from '../../shared/messages'
  import { formatDate } from '../../shared/messages/format'
  import type { PlayView } from '../../shared/views/play'
  import { call } from '../client.svelte'
  import { takeFocus } from '../focus'
  import Game from '../games/Game.svelte'

  interface Props {
    play: PlayView
  }
  const { play }: Props = $props()
  const { game, daily } = $derived(play)
</script>

{#if daily && game?.source.kind === 'daily'}
  <div>
    <div class="row spread">
      <h1>{t('daily.title', { date: formatDate(game.source.date) })}</h1>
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
            {date === daily.today ? t('daily.goToToday') : t('daily.finish', { date: formatDate(date) })}
          </button>
        {/each}
        <span class="tag">{t('daily.streak', { days: daily.streak })}</span>
      </div>
    </div>
    <p class="note" tabindex="-1" {@attach takeFocus(game.outcome !== null && daily.otherDates.length === 0)}>
      {game.outcome !== null && game.source.date === daily.today ? t('daily.done') : t('daily.rules')}
    </p>
  </div>
  <Game {play} />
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
