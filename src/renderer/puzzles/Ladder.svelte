<script lang="ts">
  import CalendarDays from 'lucide-static/icons/calendar-days.svg'
  import InfinityIcon from 'lucide-static/icons/infinity.svg'
  import { t } from '../../shared/messages'
  import { formatNumber } from '../../shared/messages/format'
  import { endlessId, levelId, LEVELS_IN_CHAPTER, PAR_STARS } from '../../shared/puzzles'
  import type { PuzzlesHome } from '../../shared/views/puzzles'
  import { arrowKeys } from '../controls/arrow-keys'
  import Stars from '../controls/Stars.svelte'
  import Topic from '../controls/Topic.svelte'
  import Calendar from '../daily/Calendar.svelte'
  import StreakTag from '../daily/StreakTag.svelte'
  import { takeFocus } from '../focus'
  import ChapterBadge from './ChapterBadge.svelte'
  import EndlessBar from './EndlessBar.svelte'
  import OfferCard from './OfferCard.svelte'
  import { levelName, openPuzzle } from './open-puzzle'
  import StarTotal from './StarTotal.svelte'

  const { ladder, today, runs }: PuzzlesHome = $props()
  const { chapters, next, days } = $derived(ladder)
  const levels = $derived(chapters.flatMap(({ stars }) => stars))
  const isFinished = $derived(levels.every((stars) => stars > 0))
  const { date, firstDate, streak } = $derived(today)
  const starsToday = $derived(days[date] ?? 0)
  let showsCalendar = $state(false)
  let chosen = $state<string>()
  const shown = $derived(runs.find(({ difficulty }) => difficulty === chosen) ?? runs[0])
  const id = $props.id()
</script>

<header class="row spread">
  <div>
    <h1>{t('screen.puzzles')}</h1>
    <p class="note">{t('puzzles.intro')}</p>
  </div>
  <StarTotal {levels} />
</header>

<div class="columns">
  <OfferCard
    icon={CalendarDays}
    tone="gold"
    title={t('puzzles.today')}
    text={t(starsToday >= PAR_STARS ? 'puzzles.today.solved' : `puzzles.${today.chapter}.blurb`)}
    onopen={() => openPuzzle(date)}
  >
    <button class="small" onclick={() => (showsCalendar = true)}>{t('daily.calendar')}</button>
    <StreakTag id="puzzle-streak" length={streak}>{t('daily.streak', { days: streak })}</StreakTag>
    {#if starsToday > 0}<Stars count={starsToday} />{/if}
  </OfferCard>
  {#if shown}
    <OfferCard
      icon={InfinityIcon}
      tone="violet"
      title={t('puzzles.endless')}
      text={isFinished
        ? `${t('puzzles.result.ladder')} ${t('puzzles.endless.blurb')}`
        : t('puzzles.endless.blurb')}
      isNext={isFinished}
      onopen={() => openPuzzle(endlessId(shown.difficulty))}
    >
      <EndlessBar {shown} onchoose={(difficulty) => (chosen = difficulty)} />
    </OfferCard>
  {/if}
</div>

<ol class="card plain-list" {@attach arrowKeys(LEVELS_IN_CHAPTER)}>
  {#each chapters as { id: chapter, stars } (chapter)}
    <li class="row">
      <Topic title={t(`puzzles.${chapter}.name`)} text={t(`puzzles.${chapter}.blurb`)} heading="h2">
        <ChapterBadge {chapter} />
      </Topic>
      <div class="levels columns">
        {#each stars as count, index (index)}
          {const level = $derived({ chapter, number: index + 1 })}
          {const puzzle = $derived(levelId(level))}
          {const isNext = $derived(next !== null && levelId(next) === puzzle)}
          <button
            class={['tinted', { next: isNext }]}
            data-tone={count > 0 ? 'accent' : 'plain'}
            aria-label={levelName(level)}
            aria-describedby="{id}-{puzzle}"
            aria-current={isNext ? 'step' : undefined}
            title={isNext ? t('puzzles.upNext') : undefined}
            onclick={() => openPuzzle(puzzle)}
            {@attach takeFocus(isNext && !isFinished)}
          >
            {formatNumber(level.number)}
            <span class="inline" id="{id}-{puzzle}">
              {#if count > 0}<Stars {count} />{/if}
            </span>
          </button>
        {/each}
      </div>
    </li>
  {/each}
</ol>

{#if showsCalendar}
  <Calendar
    daily={{ date, today: date, firstDate, playsSince: firstDate, days: [] }}
    onclose={() => (showsCalendar = false)}
  />
{/if}

<style>
  ol.card {
    gap: 0;
    padding: var(--space-2) min(var(--space-5), 4vw);
  }
  li {
    padding-block: var(--space-2);
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  .levels {
    --column-width: 2.9rem;
    flex: 0 1 23.5rem;
    gap: var(--space-3);
  }
  .levels button {
    --icon-size: 0.85rem;
    flex-direction: column;
    gap: 0;
    height: 2.75rem;
    padding: 0;
  }
  [data-tone='plain'] {
    --tint: var(--page);
  }
  button.tinted.next {
    border: 0.18rem solid var(--gold);
    color: var(--text);
  }
</style>
