<!-- @component Who has got it, who needs help and who is missing: in a sentence, and as a tile for each pupil. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import { headlineOf } from '../../../shared/class-words'
  import { t } from '../../../shared/messages'
  import { formatSeries } from '../../../shared/messages/format'
  import type { Headcount, PupilStanding } from '../../../shared/views/class-results'
  import { STANDING_TONES } from './looks'

  interface Bar {
    title?: string
    headcount: Headcount
  }
  interface Props {
    latest: Bar
    first?: Bar
    children?: Snippet
  }
  const { latest, first, children }: Props = $props()

  const ORDER = ['got-it', 'nearly', 'not-yet', 'unclear', 'waiting', 'missing'] as const
  /** Beyond so many, tiles would be slivers, so each group is one bar. */
  const MOST_TILES = 48

  function tilesOf(headcount: Headcount): { standing: PupilStanding; size: number }[] {
    const groups = ORDER.map((standing) => ({ standing, size: headcount[standing] })).filter(
      ({ size }) => size > 0,
    )
    if (groups.reduce((sum, { size }) => sum + size, 0) > MOST_TILES) return groups
    return groups.flatMap(({ standing, size }) => Array.from({ length: size }, () => ({ standing, size: 1 })))
  }

  const described = (headcount: Headcount): string =>
    formatSeries(
      ORDER.filter((each) => headcount[each] > 0).map((each) =>
        t('class.tiles', { standing: t(`class.standing.${each}`), count: headcount[each] }),
      ),
    )
</script>

<section class="card snug">
  <h2 class="headline">
    {#each headlineOf(latest.headcount, first?.headcount) as sentence, index (index)}<b>
        {`${sentence} `}
      </b>{/each}
  </h2>
  <div class={['bars', { titled: latest.title }]}>
    {#each first ? [first, latest] : [latest] as { title, headcount }, index (index)}
      {#if title}<bdi class="note">{title}</bdi>{/if}
      <div class="tiles" role="img" aria-label={described(headcount)} title={described(headcount)}>
        {#each tilesOf(headcount) as { standing, size }, place (place)}
          <span class={standing} data-tone={STANDING_TONES[standing]} style:--size={size}></span>
        {/each}
      </div>
    {/each}
  </div>
  {@render children?.()}
</section>

<style>
  .card {
    padding-block: var(--space-4);
  }
  /* One sentence may end with a figure where the next begins with one. */
  b {
    display: inline-block;
    margin-inline-end: 0.6em;
  }
  .bars {
    display: grid;
    gap: var(--space-3) var(--space-4);
    align-items: center;
  }
  .titled {
    grid-template-columns: fit-content(25%) minmax(0, 1fr);
  }
  bdi {
    font-weight: 700;
    overflow-wrap: anywhere;
  }
  .tiles {
    display: flex;
    gap: min(var(--space-1), 0.4cqi);
  }
  span {
    flex: var(--size) 1 0;
    max-width: calc(var(--size) * 3rem);
    height: 1.45rem;
    border-radius: 0.5rem;
    background: var(--solid);
    forced-color-adjust: none;
  }
  .missing {
    background: var(--sunken);
    box-shadow: inset 0 0 0 1px var(--line);
  }
</style>
