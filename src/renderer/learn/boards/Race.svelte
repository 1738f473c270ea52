<script lang="ts">
  import { RACERS, type RaceBoard, type RacerId } from '../../../shared/views/learn-boards'
  import { t } from '../../../shared/messages'
  import { sizeOf } from '../../../shared/spans'
  import Menu from '../../controls/Menu.svelte'
  import { learn } from '../state.svelte'
  import Growth from './Growth.svelte'
  import Lane from './Lane.svelte'
  import { onceFor, Playback } from './playback.svelte'
  import PlayControls from './PlayControls.svelte'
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

  /** Slow enough to follow while halving is at work, and then quick. */
  function newPlayback(): Playback {
    const { guesses } = racers.halving
    const last = Math.max(guesses, racers['one-by-one'].hops.length)
    const race = new Playback(last, (frame) => (frame < guesses ? Math.min(600, 6000 / guesses) : 35))
    // A race that the learner comes back to is as they left it.
    if (!learn.scene?.awaitsPlayback) race.frame = last
    return race
  }
  const playback = $derived(onceFor(id, newPlayback))

  function countOf(racer: RacerId): number {
    const { guesses } = racers[racer]
    return playback.isOver ? guesses : Math.min(playback.frame, guesses)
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
    <PlayControls {playback} isMain={!isAsking} hasFocus={!isAsking && !isMenuUsed} {spoken} />
    <Menu
      label={t('learn.race.numbers')}
      options={sizes}
      value={size}
      oninput={() => (isMenuUsed = true)}
      onchoose={(chosen) => learn.pick(chosen)}
    />
  </div>
</div>

<div class="columns">
  <Growth {board} />
  <RaceTable {board} {counts} />
</div>

<style>
  .board {
    gap: var(--space-3);
    align-content: space-between;
    padding-block: var(--space-3);
  }
  .columns {
    display: flex;
    flex-wrap: wrap;
  }
</style>
