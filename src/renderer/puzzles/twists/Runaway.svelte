<!-- @component A rabbit wherever the number could be, and the hops that took it there. -->
<script module lang="ts">
  import Rabbit from 'lucide-static/icons/rabbit.svg'
  import type { PuzzleTurn } from '../../../shared/puzzles'
  import type { PuzzleView } from '../../../shared/views/puzzles'
  import { hoppedText } from '../words'
  import type { StageState } from './twist'

  export { mark, over, under }
  export const usesEveryTile = true

  /** Only the last reply still says anything. */
  export function told({ steps }: PuzzleView): PuzzleTurn[] {
    return steps.slice(-1)
  }

  interface Hop {
    from: number
    to: number
  }

  function hopsIn({ steps, possible, ending }: PuzzleView): Hop[] {
    const before = ending ? [] : (steps.at(-1)?.fitting ?? [])
    return before.flatMap((from) =>
      [from - 1, from + 1].filter((to) => possible.includes(to)).map((to) => ({ from, to })),
    )
  }

  /** A tile is 100 wide. Hops to the left fly lower, so that two between the same tiles both show. */
  function arrow({ from, to }: Hop): string {
    const way = to - from
    const [half, rise, head] = way > 0 ? [44, 72, 'l-2 -11 m2 11 l-11 -4'] : [27, 40, 'l3 -11 m-3 11 l11 -3']
    return `M${(from + to - 1) * 50 - way * half} 41 q${way * half} ${-rise} ${way * half * 2} 0 ${head}`
  }
</script>

{#snippet over({ view }: StageState)}
  <svg class="strokes" viewBox="0 0 {view.puzzle.bound * 100} 46" preserveAspectRatio="xMidYMax">
    {#each hopsIn(view) as hop (`${view.steps.length} ${hop.from} ${hop.to}`)}<path d={arrow(hop)} />{/each}
  </svg>
{/snippet}

{#snippet under({ view }: StageState)}
  {const last = $derived(view.steps.at(-1))}
  <p class="headline centred">{last ? hoppedText(last.guess, view.possible) : ''}</p>
{/snippet}

{#snippet mark({ view }: StageState, number: number)}
  {#if view.possible.includes(number)}
    {const from = $derived(hopsIn(view).find(({ to }) => to === number)?.from ?? number)}
    {#key view.steps.length}
      <span class={{ leftwards: from > number }} style:--from={from - number}>
        <i class="inline"><Rabbit /></i>
      </span>
    {/key}
  {/if}
{/snippet}

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
  }
  p {
    min-height: 1lh;
    margin-top: -0.6rem;
    color: var(--violet);
  }
  path {
    stroke: var(--violet);
    stroke-width: 0.12rem;
  }
  span {
    --icon-line: 1.7;
    --tile: min(5.2rem, 95cqi / var(--across));
    z-index: 1;
    display: flex;
    font-size: 1.25em;
    animation:
      across 550ms linear,
      up 275ms ease-out 2 alternate;
  }
  .leftwards i {
    scale: -1 1;
  }
  @media (height < 40rem) {
    span {
      font-size: 0.9em;
    }
  }
  @keyframes across {
    from {
      translate: calc(var(--from) * var(--tile));
    }
  }
  @keyframes up {
    to {
      transform: translateY(-2.4rem);
    }
  }
</style>
