<script lang="ts">
  import { t } from '../../../shared/messages'
  import { GAP, type BuildBoard } from '../../../shared/views/learn-code'
  import { takeFocus } from '../../focus'
  import CodeLanguages from '../boards/CodeLanguages.svelte'
  import { learn } from '../state.svelte'
  import Lines from './Lines.svelte'
  import Tests from './Tests.svelte'

  const { board }: { board: BuildBoard } = $props()
  const id = $props.id()
  const first = $derived(Object.keys(board.gaps)[0])
  $effect(() => {
    if (board.hinted) document.getElementById(`${id}-${board.hinted}`)?.focus()
  })
</script>

<div class="card workspace">
  <Lines {board}>
    {#snippet line(statement, text)}
      {const gap = $derived(board.gaps[statement])}
      {const [before, after] = $derived(text.split(GAP))}
      <code class="row">
        {before}{#if gap}<select
            id="{id}-{statement}"
            class={{ empty: gap.chosen === null }}
            aria-label={t('learn.build.gap', { gap: statement })}
            translate="no"
            value={gap.chosen ?? -1}
            onchange={({ currentTarget }) =>
              learn.edit({ kind: 'fill', statement, option: Number(currentTarget.value) })}
            {@attach takeFocus(statement === first)}
          >
            {#if gap.chosen === null}<option value={-1} disabled>?</option>{/if}
            {#each gap.options as option, index (index)}<option value={index}>
                {option[learn.language]}
              </option>{/each}
          </select>{after}{/if}
      </code>
    {/snippet}
  </Lines>
</div>

<div class="card workspace">
  <CodeLanguages />
  <Tests {board} />
</div>

<style>
  code {
    gap: 0;
    min-width: 0;
    white-space: pre;
  }
  @container page (width < 22rem) {
    code {
      white-space: pre-wrap;
      overflow-wrap: anywhere;
    }
  }
  code:has(select) {
    min-height: var(--code-row);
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
    border: 0.1rem dashed var(--violet);
    background-color: var(--card);
  }
</style>
