<script lang="ts">
  import TriangleAlert from 'lucide-static/icons/triangle-alert.svg'
  import { t } from '../../shared/messages'
  import { DISCOVERIES } from '../../shared/views/data'
  import { app, call } from '../client.svelte'
  import { noticeText } from '../words/notices'

  const MOST_SHOWN = 4
  const id = $props.id()
  const upgrade = $derived(app.view.notices.find((notice) => notice.kind === 'upgrading'))
  const troubles = $derived(app.view.notices.filter((notice) => notice !== upgrade))
</script>

{#if upgrade}
  <div class="card">
    <h1 {id} class="lead">{noticeText(upgrade)}</h1>
    <progress aria-labelledby={id} max="100" value={upgrade.percent}></progress>
  </div>
{/if}

{#if troubles.length > 0}
  <div class="card troubles" role="alert">
    <TriangleAlert />
    <div class="stack">
      {#each troubles.slice(0, MOST_SHOWN) as notice, index (index)}<p class="breakable">
          {noticeText(notice)}
        </p>{/each}
      {#if troubles.length > MOST_SHOWN}
        <p>{t('data.moreNotices', { count: troubles.length - MOST_SHOWN })}</p>
      {/if}
      {#if troubles.some(({ kind }) => DISCOVERIES.includes(kind))}
        <div class="row end">
          <button class="small" onclick={() => call('dismissNotices')}>{t('data.dismiss')}</button>
        </div>
      {/if}
    </div>
  </div>
{/if}

<style>
  progress {
    width: 100%;
    height: 1.4rem;
  }
  .troubles {
    grid-template-columns: auto minmax(0, 1fr);
    border-color: var(--gold);
    background: var(--gold-tint);
    color: var(--gold-ink);
    font-size: var(--font-small);
  }
  p {
    color: var(--text);
  }
</style>
