<script lang="ts">
  import type { TreeBoard, TreeNode } from '../../../shared/views/learn-boards'
  import { t } from '../../../shared/messages'
  import { formatList, formatNumber } from '../../../shared/messages/format'
  import type { Turn } from '../../../shared/vocabulary'
  import { takeFocus } from '../../focus'
  import { placeOf } from '../../picture/scale'
  import { learn } from '../state.svelte'
  import Reply from './Reply.svelte'

  const { board, turn }: { board: TreeBoard; turn: Turn | undefined } = $props()
  const { bound, nodes, covers, open } = $derived(board)

  const FEWEST_ROWS = 4
  /** Past these there is no room for a number on each dot. */
  const [MOST_NAMED_NODES, MOST_NAMED_ROWS] = [15, 14]
  const rows = $derived(Math.max(FEWEST_ROWS, ...nodes.map(({ depth }) => depth + 1)))
  const path = $derived(nodes.filter(({ onPath }) => onPath))

  /** The row that is still to grow, as two empty places under each guess of the last. */
  const buds = $derived(
    nodes.flatMap(({ guess, depth }, parent) => {
      const reach = Math.min(0.5, bound / 4)
      const isLast = covers[depth + 1] === null
      return isLast
        ? [guess - reach, guess + reach].map((at) => ({ guess: at, depth: depth + 1, parent, onPath: false }))
        : []
    }),
  )

  const across = ({ guess }: TreeNode): number => 100 * placeOf(guess, [1, bound])
  const down = ({ depth }: TreeNode): number => 100 * placeOf(depth + 1, [1, rows])
  const isNamed = (node: TreeNode): boolean =>
    rows > MOST_NAMED_ROWS ? node === path.at(-1) : node.onPath || nodes.length <= MOST_NAMED_NODES

  function branchesTo(some: TreeNode[]): string {
    const branchTo = (node: TreeNode): string => {
      const parent = nodes[node.parent ?? -1]
      return parent ? `M${across(parent)} ${down(parent)}L${across(node)} ${down(node)}` : ''
    }
    return some.map(branchTo).join('')
  }
</script>

<div class="card board fill">
  {#if turn}<Reply {turn} />{/if}
  <div class="plot" dir="ltr" style:--rows={rows}>
    <div class="tree" role="group" aria-label={t('learn.tree.label', { bound })}>
      <svg class="strokes backdrop" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path d={branchesTo(nodes)} />
        <path class="budding" d={branchesTo(buds)} />
        <path class="taken" d={branchesTo(path)} />
      </svg>
      {#each [...nodes, ...buds] as node, index (`${bound} ${index}`)}
        {const { guess, depth, onPath } = $derived(node)}
        <div class="place" style:--along={across(node) / 100} style:top="{down(node)}%" style:--depth={depth}>
          {#if open.includes(guess)}
            <button class="node" onclick={() => learn.pick(guess)} {@attach takeFocus(guess === open[0])}>
              {formatNumber(guess)}
            </button>
          {:else if covers[depth] === null}
            <span class="node bud"></span>
          {:else}
            <span
              class={[isNamed(node) ? 'node' : 'dot', { onPath, aside: !onPath && path.length > 0 }]}
              aria-hidden="true"
            >
              {isNamed(node) ? formatNumber(guess) : ''}
            </span>
          {/if}
        </div>
      {/each}
      {#if path.length > 0}
        <p class="visually-hidden">
          {t('learn.tree.path', { guesses: formatList(path.map(({ guess }) => formatNumber(guess))) })}
        </p>
      {/if}
    </div>
    {#if covers.length > 0}
      <ol class="plain-list">
        {#each covers as covered, row (row)}
          <li class="inline end" dir="auto">
            <span class="note">{t('learn.tree.covers', { rows: row + 1 })}</span>
            <b>{covered === null ? '?' : formatNumber(covered)}</b>
          </li>
        {/each}
      </ol>
    {/if}
  </div>
</div>

<style>
  .plot {
    display: flex;
    flex: 1;
    gap: var(--space-4);
    min-height: 15rem;
  }
  .tree {
    --size: min(11rem / var(--rows) + 0.2rem, 6.5cqw);
    position: relative;
    flex: 1;
    /* Room for half of a round guess at either end. */
    margin-inline: var(--space-5);
  }
  path {
    stroke: color-mix(in srgb, var(--edge) 50%, transparent);
    stroke-width: 0.12rem;
  }
  .budding {
    stroke-dasharray: 0.3rem;
  }
  .taken {
    stroke: var(--gold);
    stroke-width: 0.3rem;
  }
  .place {
    --round: min(100%, var(--size));
    position: absolute;
    left: calc(100% * var(--along));
    display: flex;
    /* A long number leans inwards, to stay on the board. */
    translate: calc(var(--round) / -2 - (100% - var(--round)) * var(--along)) -50%;
  }
  .place:has(.onPath) {
    z-index: 1;
  }
  .node {
    display: grid;
    place-items: center;
    min-width: var(--size);
    max-width: none;
    min-height: var(--size);
    padding: 0 var(--space-2);
    border-radius: 2rem;
    background: var(--accent-tint);
    color: var(--accent);
    font-size: max(var(--font-small), min(var(--size) * 0.42, 3cqw));
    font-weight: 800;
    animation: pop 300ms calc(var(--depth) / var(--rows) * 500ms) ease-out backwards;
  }
  .bud {
    border: 0.12rem dashed var(--edge);
    background: var(--card);
    scale: 0.75;
  }
  button.node {
    background: var(--accent);
    color: var(--on-accent);
  }
  .dot {
    width: 0.5rem;
    height: 0.5rem;
    border-radius: 50%;
    background: var(--accent);
  }
  .dot.aside {
    opacity: 0.35;
  }
  .onPath {
    background: var(--gold);
    color: var(--on-gold);
  }

  ol {
    display: grid;
    grid-template-rows: repeat(var(--rows), 1fr);
  }
  b {
    min-width: 2.6rem;
    color: var(--violet);
    font-size: var(--font-title);
    text-align: end;
  }
</style>
