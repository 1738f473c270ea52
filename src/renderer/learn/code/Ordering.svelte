<script lang="ts">
  import { onMount, tick } from 'svelte'
  import type { CodeEdit } from '../../../shared/learn-calls'
  import type { Statement } from '../../../shared/learn-program'
  import { t } from '../../../shared/messages'
  import type { BuildBoard } from '../../../shared/views/learn-code'
  import { learn } from '../state.svelte'
  import CodeBoard from './CodeBoard.svelte'
  import { Dragging } from './dragging.svelte'
  import LineTools, { LINE_TOOLS } from './LineTools.svelte'
  import { lineText } from './listings'
  import Piece from './Piece.svelte'
  import Tests from './Tests.svelte'

  const { board, isSolved }: { board: BuildBoard; isSolved: boolean } = $props()
  const id = $props.id()
  const { lines: placed, fills } = $derived(board.program)
  const placeOf = (wanted: Statement): number => placed.findIndex(({ statement }) => statement === wanted)
  const spare = $derived(board.pieces.filter((each) => placeOf(each) < 0))

  let listingCard = $state<HTMLElement>()
  /** The line that the tools act on. */
  let chosen = $state<Statement | null>(null)
  let spoken = $state('')
  const dragging = new Dragging(
    () => listingCard,
    (edit) => change(edit, edit.statement),
  )
  const { drag } = $derived(dragging)
  /** The line that a drop would go before, or null for the end. */
  const dropsBefore = $derived.by(() => {
    if (!drag || drag.at === null) return undefined
    return placed.filter(({ statement }) => statement !== drag.statement)[drag.at]?.statement ?? null
  })

  async function change(edit: CodeEdit, thenFocus?: Statement): Promise<void> {
    await learn.edit(edit)
    await tick()
    const place = placeOf(edit.statement)
    const line = placed[place]
    chosen = line ? edit.statement : null
    spoken = line
      ? t('learn.build.placed', { place: place + 1, depth: line.depth + 1 })
      : t('learn.build.removed')
    if (thenFocus) focus(thenFocus)
  }

  function focus(statement: Statement | undefined): void {
    document.getElementById(`${id}-${statement}`)?.focus()
  }

  function append(statement: Statement): Promise<void> {
    const index = spare.indexOf(statement)
    return change({ kind: 'append', statement }, spare[index + 1] ?? spare[index - 1] ?? statement)
  }

  function onkeydown(event: KeyboardEvent, statement: Statement): void {
    const tool = LINE_TOOLS.find(({ key }) => key === (event.key === 'Backspace' ? 'Delete' : event.key))
    if (!tool) return
    event.preventDefault()
    if (!spare.includes(statement)) void change({ kind: tool.kind, statement }, statement)
    else focus(spare[spare.indexOf(statement) + (tool.kind === 'down' || tool.kind === 'indent' ? 1 : -1)])
  }

  onMount(() => focus(spare[0] ?? placed[0]?.statement))
  $effect(() => {
    if (board.hinted) focus(board.hinted)
  })
</script>

{#snippet piece(statement: Statement, text: string)}
  {const isSpare = $derived(spare.includes(statement))}
  <Piece
    id="{id}-{statement}"
    {text}
    offset={drag?.statement === statement ? drag : undefined}
    isAfterDrop={dropsBefore === statement}
    aria-pressed={isSpare ? undefined : chosen === statement}
    aria-describedby={isSpare ? undefined : `${id}-keys`}
    onclick={(event) => dragging.isClick(event) && (isSpare ? append(statement) : (chosen = statement))}
    onfocus={() => isSpare || (chosen = statement)}
    onkeydown={(event) => onkeydown(event, statement)}
    onpointerdown={(event) => dragging.start(event, statement)}
  />
{/snippet}

<CodeBoard program={board.program} marked={board.hinted} line={piece} bind:listingCard>
  {#snippet footer()}
    {#if spare.length > 0}
      <p class={['landing callout row centred note', { ready: dropsBefore === null }]}>
        {t('learn.build.landing')}
      </p>
    {/if}
    {#if !isSolved}
      <LineTools isDisabled={!chosen} onuse={(kind) => chosen && change({ kind, statement: chosen })} />
    {/if}
  {/snippet}
  {#if isSolved}
    <Tests {board} />
  {:else}
    <ul class="plain-list row snug" dir="ltr" aria-label={t('learn.build.pieces')}>
      {#each board.pieces as statement (statement)}
        {const text = $derived(lineText({ statement, fills }, learn.language))}
        <!-- A line that is taken leaves its room, so that no other moves from under the pointer. -->
        {#if spare.includes(statement)}<li>{@render piece(statement, text)}</li>
        {:else}<li class="taken" aria-hidden="true"><Piece {text} disabled /></li>{/if}
      {/each}
    </ul>
  {/if}
  <p id="{id}-keys" class="note" hidden={isSolved}>{t('learn.build.keys')}</p>
  <p class="visually-hidden" aria-live="polite">{spoken}</p>
</CodeBoard>

<style>
  ul {
    flex: 1;
    align-content: start;
  }
  .taken {
    border-radius: 0.4rem;
    background: var(--page);
  }
  .landing {
    --tint: transparent;
    flex: 1;
    padding-block: 0;
    border: 0.1rem dashed var(--edge);
    line-height: 1;
  }
  .ready {
    --tint: var(--accent-tint);
    border-color: var(--accent);
  }
</style>
