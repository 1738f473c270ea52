<!-- @component The player's stars in Puzzles, once there are any. -->
<script lang="ts">
  import { t } from '../../shared/messages'
  import { PAR_STARS } from '../../shared/puzzles'
  import Loaded from '../failure/Loaded.svelte'
  import { fetched } from '../fetched.svelte'
  import StarTotal from '../puzzles/StarTotal.svelte'

  const ladder = fetched((send) => send('ladder'), { live: true })
  const id = $props.id()
</script>

<Loaded from={ladder}>
  {#snippet children({ chapters, days })}
    {const levels = $derived(chapters.flatMap(({ stars }) => stars))}
    {const solved = $derived(Object.values(days).filter((stars) => stars >= PAR_STARS).length)}
    {#if solved > 0 || levels.some((stars) => stars > 0)}
      <section class="card row" aria-labelledby={id}>
        <h2 {id}>{t('screen.puzzles')}</h2>
        <p class="note far">{t('statistics.puzzlesSolved', { count: solved })}</p>
        <StarTotal {levels} />
      </section>
    {/if}
  {/snippet}
</Loaded>
