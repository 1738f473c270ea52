<script lang="ts">
  import Flame from 'lucide-static/icons/flame.svg'
  import Snowflake from 'lucide-static/icons/snowflake.svg'
  import { BANDS, type Reply } from '../../shared/vocabulary'

  interface Props {
    /** Four flames down to one, then one snowflake up to four. Other replies have none. */
    reply: Reply
    /** Follows a word, and has a colour of its own. */
    inText?: boolean
  }
  const { reply, inText = false }: Props = $props()

  const WARM_BANDS = BANDS.length / 2
  const rank = $derived(BANDS.findIndex((band) => band === reply))
  const isWarm = $derived(rank < WARM_BANDS)
</script>

{#if rank >= 0}
  <span class={['heat', isWarm ? 'warm' : 'cold', { inText }]} aria-hidden="true">
    {#each { length: isWarm ? WARM_BANDS - rank : rank - WARM_BANDS + 1 }, index (index)}
      {#if isWarm}<Flame />{:else}<Snowflake />{/if}
    {/each}
  </span>
{/if}

<style>
  .heat {
    --icon-size: var(--heat-size, 1em);
    display: inline-grid;
    flex: none;
    grid-auto-flow: column;
  }
  /* Flames are narrow, so they overlap. */
  .warm {
    --icon-line: 2.6;
    grid-auto-columns: calc(var(--icon-size) * 0.84);
    justify-items: center;
    padding-inline: calc(var(--icon-size) * 0.08);
  }
  .cold {
    --icon-line: 2.2;
  }
  .inText {
    margin-inline-start: 0.25em;
    color: var(--frost);
  }
  .inText.warm {
    color: var(--flame);
  }
</style>
