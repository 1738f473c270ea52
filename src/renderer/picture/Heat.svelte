<script lang="ts">
  import Flame from 'lucide-static/icons/flame.svg'
  import Snowflake from 'lucide-static/icons/snowflake.svg'
  import { BANDS, type Reply } from '../../shared/vocabulary'

  interface Props {
    /** Four flames down to one, then one snowflake up to four. Other replies have none. */
    reply: Reply
  }
  const { reply }: Props = $props()

  const WARM_BANDS = BANDS.length / 2
  const rank = $derived(BANDS.findIndex((band) => band === reply))
  const isWarm = $derived(rank < WARM_BANDS)
</script>

{#if rank >= 0}
  <span class={['heat', isWarm ? 'warm' : 'cold']} aria-hidden="true">
    {#each { length: isWarm ? WARM_BANDS - rank : rank - WARM_BANDS + 1 }, index (index)}
      {#if isWarm}<Flame />{:else}<Snowflake />{/if}
    {/each}
  </span>
{/if}

<style>
  .heat {
    display: inline-flex;
    flex: none;
    vertical-align: -0.12em;
  }
  .heat :global(svg) {
    width: var(--heat-size, 1em);
    height: var(--heat-size, 1em);
  }
  .warm {
    --icon-line: 2.6;
  }
  .cold {
    --icon-line: 2.2;
  }
  .warm :global(svg + svg) {
    margin-inline-start: calc(var(--heat-size, 1em) * -0.16);
  }
</style>
