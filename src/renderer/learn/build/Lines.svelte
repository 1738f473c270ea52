<!-- @component A listing whose lines can hold controls. A rule beside each level shows the nesting. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import { t } from '../../../shared/messages'
  import type { BuildBoard, Statement } from '../../../shared/views/learn-code'
  import { learn } from '../state.svelte'

  interface Props {
    board: BuildBoard
    line: Snippet<[statement: Statement, text: string, depth: number]>
  }
  const { board, line }: Props = $props()
  /** The longest line that can be built, in letters, with its indentation and its control. */
  const columns = $derived(learn.language === 'javascript' ? 52 : 41)
</script>

<ol class="plain-list" dir="ltr" aria-label={t('learn.stepper.listing')} style:--columns={columns}>
  {#each board.listings[learn.language] as { text, depth, statement }, index (statement ?? index)}
    <li class={{ hinted: statement && statement === board.hinted }} style:--depth={depth}>
      {#if statement}{@render line(statement, text.trim(), depth)}{:else}<code>{text.trim()}</code>{/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    font-size: clamp(var(--font-small), 100cqw / var(--columns) / 0.61, var(--code-row) * 0.54);
  }
  li {
    display: flex;
    align-items: center;
    padding-left: calc(var(--depth) * var(--indent));
    background: repeating-linear-gradient(90deg, var(--line) 0 0.1rem, transparent 0 var(--indent)) 0.25rem /
      max(0px, var(--depth) * var(--indent) - 0.25rem) no-repeat;
    line-height: 1.2;
  }
  .hinted {
    border-radius: 0.4rem;
    outline: 0.12rem solid var(--gold);
    outline-offset: -0.12rem;
    background-color: var(--gold-tint);
  }
  @media (height >= 660px) {
    li {
      line-height: 1.35;
    }
  }
</style>
