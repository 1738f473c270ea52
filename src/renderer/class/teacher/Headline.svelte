<!-- @component Who has got it, who needs help and who is missing: in a sentence, and as a tile for each pupil. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import { headlineOf, titleOf } from '../../../shared/class-words'
  import { t } from '../../../shared/messages'
  import { formatSeries } from '../../../shared/messages/format'
  import type { SetView } from '../../../shared/views/class'
  import type { Milestone } from '../../../shared/views/class-results'
  import { STANDING_TONES } from './looks'
  import PupilTiles from './PupilTiles.svelte'

  interface Props {
    latest: Milestone
    first?: Milestone | null
    /** A class's sets, to name each row of tiles by. */
    sets?: SetView[]
    children?: Snippet
  }
  const { latest, first, sets, children }: Props = $props()

  const ORDER = ['got-it', 'nearly', 'not-yet', 'unclear', 'waiting', 'missing'] as const
</script>

<section class="card snug">
  <h2 class="headline">
    {#each headlineOf(latest.headcount, first?.headcount) as sentence, index (index)}
      <b>{`${sentence} `}</b>
    {/each}
  </h2>
  <div class={['stack', { titled: sets }]}>
    {#each first ? [first, latest] : [latest] as { set, headcount }, index (index)}
      {const standings = $derived(ORDER.filter((each) => headcount[each] > 0))}
      {const label = $derived(
        formatSeries(
          standings.map((each) =>
            t('class.tiles', { standing: t(`class.standing.${each}`), count: headcount[each] }),
          ),
        ),
      )}
      {#if sets?.[set]}<p class="note breakable"><bdi>{titleOf(sets[set])}</bdi></p>{/if}
      <div role="img" aria-label={label} title={label}>
        <PupilTiles
          groups={standings.map((each) => ({
            tone: each === 'missing' ? undefined : STANDING_TONES[each],
            size: headcount[each],
          }))}
        />
      </div>
    {/each}
  </div>
  {@render children?.()}
</section>

<style>
  /* One sentence may end with a figure where the next begins with one. */
  b {
    display: inline-block;
    margin-inline-end: 0.6em;
  }
  .titled {
    grid-template-columns: fit-content(25%) minmax(0, 1fr);
    align-items: center;
  }
</style>
