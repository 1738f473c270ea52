<script lang="ts">
  import { GAP, gapsOf, isGap, optionsOf } from '../../../shared/learn-program'
  import { t } from '../../../shared/messages'
  import type { BuildBoard } from '../../../shared/views/learn-code'
  import { takeFocus } from '../../focus'
  import { learn } from '../state.svelte'
  import CodeBoard from './CodeBoard.svelte'
  import { translated } from './listings'
  import Tests from './Tests.svelte'

  const { board }: { board: BuildBoard } = $props()
  const { program } = $derived(board)
  const id = $props.id()
  $effect(() => {
    if (board.hinted) document.getElementById(`${id}-${board.hinted}`)?.focus()
  })
</script>

<CodeBoard program={{ ...program, fills: {} }} marked={board.hinted}>
  {#snippet line(statement, text)}
    {#if isGap(statement)}
      {const [before, after] = $derived(text.split(GAP))}
      {const options = $derived(optionsOf(program, statement))}
      {const chosen = $derived(options.indexOf(program.fills[statement] ?? ''))}
      <code class="row">
        {before}<select
          id="{id}-{statement}"
          class={{ empty: chosen < 0 }}
          aria-label={t('learn.build.gap', { gap: statement })}
          value={chosen}
          onchange={({ currentTarget }) =>
            learn.edit({ kind: 'fill', statement, option: Number(currentTarget.value) })}
          {@attach takeFocus(statement === gapsOf(program)[0])}
        >
          {#if chosen < 0}<option value={-1} disabled>?</option>{/if}
          {#each options as option, index (index)}
            <option value={index}>{translated(option, learn.language)}</option>
          {/each}
        </select>{after}
      </code>
    {:else}<code>{text}</code>{/if}
  {/snippet}
  <Tests {board} />
</CodeBoard>

<style>
  .row {
    gap: 0;
    min-width: 0;
    min-height: var(--code-row);
    white-space: pre-wrap;
  }
  /* Not green, which would say that the choice is right. */
  select {
    field-sizing: content;
    min-width: 4rem;
    min-height: max(1.6rem, var(--code-row) - 0.2rem);
    padding-block: 0;
    padding-left: var(--space-2);
    border-color: var(--violet);
    border-radius: 0.4rem;
    background-color: var(--violet-tint);
    font-weight: 700;
  }
  select:focus-visible {
    outline-offset: 0;
  }
  .empty {
    border-style: dashed;
    background-color: var(--card);
  }
</style>
