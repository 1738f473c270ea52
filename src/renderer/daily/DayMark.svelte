<script lang="ts">
  import Check from 'lucide-static/icons/check.svg'
  import Clock from 'lucide-static/icons/clock.svg'
  import Ellipsis from 'lucide-static/icons/ellipsis.svg'
  import Play from 'lucide-static/icons/play.svg'
  import Puzzle from 'lucide-static/icons/puzzle.svg'
  import X from 'lucide-static/icons/x.svg'
  import type { DayState } from './month'

  interface Props {
    state: DayState
    late?: boolean
    /** The day of the month. A mark in the key has none. */
    number?: string
    /** Whether the day's puzzle is solved. */
    hasPuzzle?: boolean
  }
  const { state, late = false, number, hasPuzzle = false }: Props = $props()

  const LOOKS = {
    won: { Icon: Check, tone: 'accent' },
    lost: { Icon: X, tone: 'flame' },
    unfinished: { Icon: Ellipsis, tone: 'gold' },
    new: { Icon: Play, tone: 'gold' },
    missed: { Icon: null, tone: 'plain' },
    earlier: { Icon: null, tone: 'plain' },
  }
  const { Icon, tone } = $derived(LOOKS[state])
</script>

<span class={[state, { late }]} data-tone={tone} aria-hidden="true">
  {number}
  {#if late && state === 'won'}<Clock />{:else if Icon}<Icon />{/if}
  {#if hasPuzzle}<i><Puzzle /></i>{/if}
</span>

<style>
  span {
    --icon-line: 3;
    --icon-size: 0.85em;
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0 var(--space-1);
    place-content: center;
    align-items: center;
    align-self: stretch;
    border: 0.1rem solid transparent;
    border-radius: 0.55rem;
    background: var(--tint);
    color: var(--ink);
  }
  i {
    --icon-fill: currentColor;
    --icon-line: 1;
    display: flex;
  }
  .won:not(.late) {
    background: var(--accent);
    color: var(--on-accent);
  }
  .earlier {
    background: none;
  }

  .late {
    border: 0.1rem dashed;
  }
</style>
