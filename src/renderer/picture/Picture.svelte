<!-- @component Draws a search in the way that suits its rules and its bound, and fills the column that it stands in. -->
<script lang="ts">
  import type { BandView } from '../../shared/views/play'
  import type { RuleSetId } from '../../shared/vocabulary'
  import Bands from './Bands.svelte'
  import NumberLine from './NumberLine.svelte'
  import Replies from './Replies.svelte'
  import { MOST_TILES } from './scale'
  import type { Shown } from './shown'
  import Staircase from './Staircase.svelte'
  import Tiles from './Tiles.svelte'

  interface Props extends Shown {
    rules: RuleSetId
    /** Without them there is no key to the temperatures. */
    bands?: readonly BandView[]
  }
  const { rules, bands, ...shown }: Props = $props()
</script>

{#if rules === 'hot-cold'}
  <Tiles {...shown} />
  <Replies {...shown} />
  {#if bands}<Bands {bands} />{/if}
{:else if shown.bound <= MOST_TILES}
  {#if shown.possible}<NumberLine {...shown} />{:else}<Replies {...shown} />{/if}
  <Tiles {...shown} />
{:else if shown.possible}
  <NumberLine {...shown} />
  <Staircase {...shown} />
{:else}
  <div class="fill centred"><Replies {...shown} large /></div>
{/if}
