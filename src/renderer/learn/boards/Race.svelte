<script lang="ts">
  import { RACERS, type RaceBoard, type RacerId } from '../../../shared/views/learn-boards'
  import { t } from '../../../shared/messages'
  import { sizeOf } from '../../../shared/spans'
  import Menu from '../../controls/Menu.svelte'
  import { learn } from '../state.svelte'
  import Growth from './Growth.svelte'
  import Lane from './Lane.svelte'
  import Playback from './Playback.svelte'
  import { leftAfter } from './racers'
  import RaceTable from './RaceTable.svelte'

  interface Props {
    board: RaceBoard
    /** Whether a prediction comes before Play. */
    isAsking: boolean
  }
  const { board, isAsking }: Props = $props()
  const { id, size, sizes, secret, racers } = $derived(board)

  /** An arrow key changes the menu at once, and the focus must stay for the next one. */
  let isMenuUsed = $state(false)

  let frame = $state(0)
  const last = $derived(Math.max(...RACERS.map((racer) => racers[racer].hops.length)))

  /** Slow enough to follow while halving is at work, and then quick. */
  function durationOf(shown: number): number {
    const { guesses } = racers.halving
    return shown < guesses ? Math.min(600, 6000 / guesses) : 35
  }

  function countOf(racer: RacerId): number {
    const { guesses } = racers[racer]
    return frame === last ? guesses : Math.min(frame, guesses)
  }
  const counts = $derived({ 'one-by-one': countOf('one-by-one'), halving: countOf('halving') })
  const spoken = $derived.by(() => {
    const leftFor = (racer: RacerId): number => sizeOf(leftAfter(racers[racer], counts[racer], size))
    return t('learn.race.spoken', {
      count: Math.max(...Object.values(counts)),
      slow: leftFor('one-by-one'),
      fast: leftFor('halving'),
    })
  })
</script>

<div class="card board">
  {#each RACERS as racer (racer)}
    <Lane name={racer} racer={racers[racer]} count={counts[racer]} {size} {secret} />
  {/each}
  <div class="row spread">
    {#key id}<Playback
        bind:frame
        {last}
        {durationOf}
        isMain={!isAsking}
        hasFocus={!isAsking && !isMenuUsed}
        {spoken}
      />{/key}
    <Menu
      label={t('learn.race.numbers')}
      options={sizes}
      value={size}
      oninput={() => (isMenuUsed = true)}
      onchoose={(chosen) => learn.pick(chosen)}
    />
  </div>
</div>

<div class="row">
  <Growth {board} />
  <RaceTable {board} {counts} />
</div>

<style>
  .board {
    align-content: space-evenly;
  }
  .row {
    align-items: stretch;
  }
</style>
