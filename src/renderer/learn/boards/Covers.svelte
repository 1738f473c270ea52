<script lang="ts">
  import type { TreeBoard } from '../../../shared/views/learn-boards'
  import { t } from '../../../shared/messages'
  import { formatNumber } from '../../../shared/messages/format'

  type Props = Pick<TreeBoard, 'covers'>
  const { covers }: Props = $props()
</script>

<ol class="plain-list">
  {#each covers as covered, row (row)}
    <li class="inline end" dir="auto">
      <span class="note">{t('learn.tree.covers', { rows: row + 1 })}</span>
      <b>{covered === null ? '?' : formatNumber(covered)}</b>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-rows: repeat(var(--rows), 1fr);
  }
  li {
    gap: var(--space-3);
  }
  li b {
    min-width: 2.6rem;
    color: var(--violet);
    font-size: var(--font-title);
    text-align: end;
  }
</style>
