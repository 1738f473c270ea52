<script lang="ts">
  import { app, call } from '../client.svelte'
  import { noticeText } from '../words/notices'

  const MOST_SHOWN = 4
  const notices = $derived(app.view.notices)
</script>

<div class="card" role="alert">
  {#each notices.slice(0, MOST_SHOWN) as notice, index (index)}<p>{noticeText(notice)}</p>{/each}
  {#if notices.length > MOST_SHOWN}<p>
      There was trouble with {notices.length - MOST_SHOWN} more of the files.
    </p>{/if}
  {#if notices.some(({ kind }) => kind !== 'saving-fails')}
    <div class="row end"><button class="small" onclick={() => call('dismissNotices')}>Dismiss</button></div>
  {/if}
</div>

<style>
  .card {
    gap: 6px;
    padding-block: 10px;
    border-color: light-dark(#d9b23c, #8a6d1a);
    background: light-dark(#fff7dd, #35301c);
    font-size: 0.93rem;
  }
</style>
