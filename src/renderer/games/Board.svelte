<script lang="ts">
  import { contains } from '../../shared/spans'
  import type { Span, Turn } from '../../shared/vocabulary'
  import { REPLY_SYMBOLS, REPLY_WORDS } from '../words/replies'

  interface Props {
    bound: number
    turns: Turn[]
    /** Null leaves every number undimmed. */
    possible: readonly Span[] | null
    marked: number | null
    onguess: (number: number) => void
  }
  const { bound, turns, possible, marked, onguess }: Props = $props()

  let visited = $state(1)
  const tabStop = $derived(Math.min(visited, bound))
  const replies = $derived(new Map(turns.map(({ guess, reply }) => [guess, reply])))

  function move(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const board = event.currentTarget.parentElement
    if (!board) return
    const columns = getComputedStyle(board).gridTemplateColumns.split(' ').length
    const targets: Record<string, number> = {
      ArrowLeft: tabStop - 1,
      ArrowRight: tabStop + 1,
      ArrowUp: tabStop - columns,
      ArrowDown: tabStop + columns,
      Home: 1,
      End: bound,
    }
    const target = targets[event.key]
    if (target === undefined) return
    event.preventDefault()
    board.querySelectorAll('button')[target - 1]?.focus()
  }
</script>

<div role="toolbar" aria-label="Board" class={{ tall: bound > 60 }} data-once>
  {#each { length: bound }, index (index)}
    {const number = $derived(index + 1)}
    {const reply = $derived(replies.get(number))}
    {const isRuledOut = $derived(possible && !contains(possible, number))}
    <button
      tabindex={number === tabStop ? 0 : -1}
      data-reply={reply}
      class={{
        'ruled-out': isRuledOut && !reply,
        possible: isRuledOut === false && !reply,
        marked: number === marked,
      }}
      aria-label={reply && `${number}, ${REPLY_WORDS[reply]}`}
      title={reply ? REPLY_WORDS[reply] : isRuledOut ? 'ruled out' : undefined}
      onclick={() => onguess(number)}
      onfocus={() => (visited = number)}
      onkeydown={move}
    >
      {number}{#if reply}<small aria-hidden="true">{REPLY_SYMBOLS[reply]}</small>{/if}
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(10, minmax(0, 1fr));
    gap: 4px;
  }
  div.tall {
    row-gap: 3px;
  }
  button {
    min-height: 30px;
    padding: 0;
    border-color: transparent;
    border-radius: 6px;
    font-size: var(--small);
    font-weight: 500;
    line-height: 1;
  }
  .tall button {
    min-height: 25px;
  }
  button:not([data-reply]) {
    background: var(--sunken);
  }
  button:hover {
    border-color: var(--edge);
  }
  button:focus-visible {
    position: relative;
    outline-offset: 1px;
  }
  button[data-reply] {
    font-weight: 700;
  }
  button.possible {
    background: light-dark(#d5f3ea, #12463b);
  }
  button.ruled-out {
    background: none;
    color: var(--muted);
    font-weight: 400;
    text-decoration: line-through var(--edge);
  }
  button.marked {
    border: 2px dashed var(--accent);
    font-weight: 700;
  }
  small {
    display: block;
    font-size: 0.56rem;
    white-space: nowrap;
  }
  @media (width < 400px) {
    div {
      grid-template-columns: repeat(5, minmax(0, 1fr));
    }
  }
  @media (forced-colors: active) {
    button.ruled-out {
      border-color: Canvas;
      color: GrayText;
    }
  }
</style>
