<!-- @component Says what the hand-in folder is for, before a teacher chooses one for this computer. -->
<script lang="ts">
  import { t } from '../../../shared/messages'
  import type { HandInFolder } from '../../../shared/views/class'
  import { call } from '../../client.svelte'
  import Dialog from '../../controls/Dialog.svelte'

  const { folder }: { folder: HandInFolder } = $props()
  let isOpen = $state(false)
</script>

{#snippet path()}
  {#if folder.path === null}{t('class.folder.none')}{:else}{t('class.folder')} <bdi>{folder.path}</bdi>{/if}
{/snippet}

<p class="note breakable">
  {@render path()}
  {#if !folder.isFixed}
    <button class="link" onclick={() => (isOpen = true)}>{t('class.folder.setUp')}</button>
  {/if}
</p>

{#if isOpen}
  <Dialog title={t('class.folder.title')} onclose={() => (isOpen = false)}>
    <p>{t('class.folder.why')}</p>
    <p>{t('class.folder.how')}</p>
    <p class="note breakable" role="status">{@render path()}</p>
    <div class="row end">
      {#if folder.path !== null}
        <button class="quiet" onclick={() => call('forgetHandInFolder')}>{t('class.folder.forget')}</button>
      {/if}
      <button class={{ primary: folder.path === null }} onclick={() => call('chooseHandInFolder')}>
        {t('class.folder.change')}
      </button>
    </div>
  </Dialog>
{/if}
