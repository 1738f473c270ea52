<!-- @component Offers today's puzzle. -->
<script lang="ts">
  import CalendarDays from 'lucide-static/icons/calendar-days.svg'
  import { t } from '../../shared/messages'
  import { PAR_STARS } from '../../shared/puzzles'
  import Badge from '../controls/Badge.svelte'
  import Stars from '../controls/Stars.svelte'
  import Loaded from '../failure/Loaded.svelte'
  import { fetched } from '../fetched.svelte'
  import { openTodaysPuzzle } from './open-puzzle'
  import { goalOf } from './words'

  const answer = fetched((send) => send('todaysPuzzle'), { live: true })
  const today = $derived(answer.current)
  const isSolved = $derived(!!today && today.stars >= PAR_STARS)
  const id = $props.id()
</script>

{#if answer.hasFailed}
  <div class="card"><Loaded from={answer} /></div>
{:else}
  <button
    class="card"
    data-tone="gold"
    aria-labelledby={id}
    aria-describedby="{id}-chapter {id}-goal"
    onclick={openTodaysPuzzle}
  >
    <Badge icon={CalendarDays} tone="gold" solid />
    <span class="words">
      <span class="row">
        <span class="title" {id}>{t('puzzles.today')}</span>
        {#if today}<span class="chapter" id="{id}-chapter">
            {t(`puzzles.${today.level.chapter}.name`)}
          </span>{/if}
      </span>
      <span class="goal" id="{id}-goal">
        {#if isSolved}{t('puzzles.today.solved')}
        {:else if today}{goalOf(today.level, today.par)} {t(`puzzles.${today.level.chapter}.blurb`)}{/if}
      </span>
    </span>
    {#if today?.stars}<span class="won"><Stars count={today.stars} /></span>{/if}
    {#if !isSolved}<span class="play">{t('puzzles.today.play')}</span>{/if}
  </button>
{/if}

<style>
  button.card {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-4);
    align-content: center;
    padding-block: var(--space-4);
    background: var(--tint);
    text-align: start;
  }
  button:hover {
    border-color: var(--solid);
  }
  .words {
    display: grid;
    flex: 1 1 10rem;
  }
  .row {
    row-gap: 0;
  }
  .title {
    font-size: var(--font-large);
  }
  .chapter {
    padding-inline: var(--space-3);
    border-radius: 0.8rem;
    background: var(--card);
    color: var(--ink);
    font-size: var(--font-small);
  }
  .goal {
    min-height: 1lh;
    font-size: var(--font-small);
    font-weight: 500;
  }
  .won {
    font-size: var(--font-title);
  }
  .play {
    padding: var(--space-3) var(--space-5);
    border-radius: var(--radius);
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
