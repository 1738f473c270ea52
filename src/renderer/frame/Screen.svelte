<script lang="ts">
  import type { ScreenView } from '../../shared/views/app'
  import Daily from '../daily/Daily.svelte'
  import HigherLower from '../games/HigherLower.svelte'
  import HiLo from '../games/HiLo.svelte'
  import HotCold from '../games/HotCold.svelte'
  import Retry from '../games/Retry.svelte'

  interface Props {
    screen: ScreenView
  }
  const { screen }: Props = $props()

  const SLOTS = {
    hilo: HiLo,
    'higher-lower': HigherLower,
    'hot-cold': HotCold,
    daily: Daily,
    retry: Retry,
  }
</script>

<!-- A set's games are drawn by Class. -->
{#if screen.kind === 'play' && screen.id !== 'set'}
  {const Game = $derived(SLOTS[screen.id])}
  <Game play={screen} />
{:else if screen.kind === 'you-choose'}
  {#await import('../you-choose/YouChoose.svelte') then { default: YouChoose }}<YouChoose
      game={screen.game}
      offersLie={screen.offersLie}
    />{/await}
{:else if screen.kind === 'statistics'}
  {#await import('../statistics/Statistics.svelte') then { default: Statistics }}<Statistics />{/await}
{:else if screen.kind === 'puzzles'}
  {#await import('../puzzles/Puzzles.svelte') then { default: Puzzles }}<Puzzles page={screen.page} />{/await}
{:else if screen.kind === 'learn'}
  {#await import('../learn/Learn.svelte') then { default: Learn }}<Learn view={screen} />{/await}
{:else if screen.kind === 'class'}
  {#await import('../class/Class.svelte') then { default: Class }}<Class page={screen.page} />{/await}
{:else if screen.kind === 'settings'}
  {#await import('../settings/Settings.svelte') then { default: Settings }}
    <Settings dataFolder={screen.dataFolder} />
  {/await}
{/if}
