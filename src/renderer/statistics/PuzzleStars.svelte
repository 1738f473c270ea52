<!-- @component The player's stars in Puzzles, once there are any. -->
<script lang="ts">
  import Star from 'lucide-static/icons/star.svg'
  import { t } from '../../shared/messages'
  import { formatNumber } from '../../shared/messages/format'
  import { MOST_STARS, PAR_STARS } from '../../shared/puzzles'
  import Loaded from '../failure/Loaded.svelte'
  import { fetched } from '../fetched.svelte'
  import ChapterBadge from '../puzzles/ChapterBadge.svelte'
  import StarTotal from '../puzzles/StarTotal.svelte'

  const ladder = fetched((send) => send('ladder'), { live: true })
  const id = $props.id()
</script>

<Loaded from={ladder}>
  {#snippet children({ chapters, days })}
    {const levels = $derived(chapters.flatMap(({ stars }) => stars))}
    {const solved = $derived(Object.values(days).filter((stars) => stars >= PAR_STARS).length)}
    {#if solved > 0 || levels.some((stars) => stars > 0)}
      <section class="card" aria-labelledby={id}>
        <div class="row">
          <h2 {id}>{t('screen.puzzles')}</h2>
          <p class="note">{t('statistics.puzzlesSolved', { count: solved })}</p>
          <StarTotal {levels} />
        </div>
        <ul class="plain-list columns">
          {#each chapters as { id: chapter, stars } (chapter)}
            {const total = $derived(stars.reduce((sum, each) => sum + each))}
            <li class="stack centred">
              <ChapterBadge {chapter} />
              <span class="note">{t(`puzzles.${chapter}.name`)}</span>
              <b aria-hidden="true"><Star /> {formatNumber(total)}</b>
              <span class="visually-hidden">
                {t('puzzles.total', { stars: total, most: stars.length * MOST_STARS })}
              </span>
            </li>
          {/each}
        </ul>
      </section>
    {/if}
  {/snippet}
</Loaded>

<style>
  h2 {
    flex: 1 1 auto;
  }
  ul {
    --column-width: 5.5rem;
  }
  li {
    position: relative;
    align-content: space-between;
  }
  b {
    --icon-fill: currentColor;
    --icon-color: var(--gold);
    --icon-size: 1em;
  }
</style>
