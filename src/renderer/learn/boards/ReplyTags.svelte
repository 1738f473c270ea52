<script lang="ts">
  import type { LineBoard } from '../../../shared/views/learn-boards'
  import { t } from '../../../shared/messages'
  import { formatNumber } from '../../../shared/messages/format'
  import Bar from '../../picture/Bar.svelte'
  import { shortReply } from '../../words/replies'

  const { board }: { board: LineBoard } = $props()
  const { bound, turns, par, fitAll } = $derived(board)
</script>

<div class="row spread">
  <ol class="row plain-list snug" aria-label={t('picture.replies')}>
    {#each turns as { guess, reply }, index (index)}
      <li class="tag" data-reply={reply}>{formatNumber(guess)} {shortReply(reply)}</li>
    {/each}
  </ol>
  {#if par !== null}<b>{t('learn.line.used', { count: turns.length, par })}</b>{/if}
</div>
<div>
  <div class="inline note ends" dir="ltr" aria-hidden="true">
    {formatNumber(1)}<Bar scale={[1, bound]} layers={[board]} cells />{formatNumber(bound)}
  </div>
  {#if fitAll}
    <p class="row note">
      <span><i></i>{t('learn.line.fitAll')}</span>
      <span><i class="pale"></i>{t('learn.line.fitAllButOne')}</span>
    </p>
  {/if}
</div>

<style>
  ol {
    flex: 1;
    min-height: 1.5rem;
  }
  b {
    color: var(--blue);
  }
  .ends {
    display: grid;
    grid-template-columns: auto 1fr auto;
    font-weight: 700;
    line-height: 1;
  }
  i {
    display: inline-block;
    width: 0.7rem;
    height: 0.7rem;
    margin-inline-end: var(--space-2);
    border-radius: 0.2rem;
    background: var(--accent);
  }
  .pale {
    opacity: 0.33;
  }
</style>
