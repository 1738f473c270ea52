<script lang="ts">
  import type { ScreenView } from '../../shared/views/app'
  import Daily from '../screens/Daily.svelte'
  import HigherLower from '../screens/HigherLower.svelte'
  import HiLo from '../screens/HiLo.svelte'
  import HotCold from '../screens/HotCold.svelte'
  import Practice from '../screens/Practice.svelte'
  import YouChoose from '../screens/YouChoose.svelte'

  interface Props {
    screen: ScreenView
  }
  const { screen }: Props = $props()

  const TABLES = {
    hilo: HiLo,
    'higher-lower': HigherLower,
    'hot-cold': HotCold,
    daily: Daily,
    practice: Practice,
  }
</script>

{#if screen.kind === 'table'}
  {const Table = $derived(TABLES[screen.id])}
  <Table table={screen} />
{:else if screen.kind === 'you-choose'}
  <YouChoose hunt={screen.hunt} />
{:else if screen.kind === 'statistics'}
  {#await import('../screens/Statistics.svelte') then { default: Statistics }}<Statistics />{/await}
{:else}
  {#await import('../screens/Settings.svelte') then { default: Settings }}
    <Settings dataFolder={screen.dataFolder} />
  {/await}
{/if}
