<!-- @component Draws the screen that the view names. -->
<script lang="ts">
  import type { Component } from 'svelte'
  import type { ScreenView } from '../../shared/views/app'
  import Daily from '../daily/Daily.svelte'
  import GameScreen from '../games/GameScreen.svelte'
  import HigherLower from '../games/HigherLower.svelte'
  import Retry from '../games/Retry.svelte'

  const { screen }: { screen: ScreenView } = $props()

  const GAMES = {
    hilo: GameScreen,
    'higher-lower': HigherLower,
    'hot-cold': GameScreen,
    daily: Daily,
    retry: Retry,
  }

  type LazyView = Exclude<ScreenView, { kind: 'play' | 'starting' }>

  /** Each is loaded when it is first shown, and takes the fields of its view as props. */
  const OTHERS: { [View in LazyView as View['kind']]: () => Promise<{ default: Component<View> }> } = {
    'you-choose': () => import('../you-choose/YouChoose.svelte'),
    puzzles: () => import('../puzzles/Puzzles.svelte'),
    together: () => import('../together/Together.svelte'),
    learn: () => import('../learn/Learn.svelte'),
    class: () => import('../class/Class.svelte'),
    statistics: () => import('../statistics/Statistics.svelte'),
    settings: () => import('../settings/Settings.svelte'),
  }
  const kind = $derived(screen.kind)
</script>

<!-- A set's games are drawn by Class. -->
{#if screen.kind === 'play' && screen.id !== 'set'}
  {const Game = $derived(GAMES[screen.id])}
  <Game play={screen} />
{:else if kind !== 'play' && kind !== 'starting'}
  {#await OTHERS[kind]() then loaded}
    {const Other = loaded.default as Component<ScreenView>}
    <Other {...screen} />
  {/await}
{/if}
